"""The usual English and French names of a graph's variables and of an edge's columns."""

import re
import unicodedata
from collections.abc import Sequence

from dedale.worlds.graph.names import folded


def among(words: str) -> frozenset[str]:
    return frozenset(words.split())


GRAPH = among("graph graphe g")
EDGES = among("edges edgelist links arcs aretes liens listearetes listearcs")
NEIGHBOURS = among(
    "adj adjacency adjacence adjlist adjacencylist listeadjacence listeadj neighbours neighbors"
    " voisins successors successeurs listedadjacence listesdadjacence listedesvoisins adjacents"
    " sommetsadjacents sommetsvoisins listedessuccesseurs"
)
PREDECESSORS = among("predecessors predecesseurs")
MATRIX = among("matrix matrice adjacencymatrix adjmatrix matriceadjacence matriceadj")
VERTICES = among("vertices nodes names labels sommets noeuds noms etiquettes")
START = among("start source startnode depart debut origine")
GOAL = among("goal target end goalnode arrivee but fin destination objectif cible")
DIRECTED = among("directed isdirected oriente estoriente grapheoriente directedgraph")
UNDIRECTED = among("undirected nonoriente graphenonoriente undirectedgraph")
ESTIMATES = among("estimates h heuristic heuristics estimations heuristique heuristiques")
POSITIONS = among("positions pos coordinates coords coordonnees")
SECTIONS = VERTICES | EDGES | START | GOAL

FROM = START | among("from src u de origin tail sommetu fromnode sourceid")
TO = GOAL | among("to dst dest v a vers head sommetv tonode targetid node voisin")
WEIGHT = among("weight w cost distance dist length poids cout longueur valeur duree temps km")
NAME = ("id", "key", "name", "nom", "label")  # in order of preference
PLACES = [["x", "y"], ["lat", "lon"], ["latitude", "longitude"]]
NUMBERED_END = re.compile(r"(?:node|vertex|city|sommet|noeud|ville|extremite)([12ab])")


def plain(word: object) -> str:
    """`Liste_Arêtes` is `listearetes`, and `Distance (km)` is `distance`."""
    without_unit = str(word).partition("(")[0]
    return "".join(filter(str.isalnum, folded(without_unit))).replace("œ", "oe")


def loosely(name: str) -> str:
    """Case, accents, width, spaces, the apostrophe's shape and a final full stop are ignored."""
    letters = folded(unicodedata.normalize("NFKC", name)).replace("’", "'")
    return "".join(letters.split()).removesuffix(".")


def edge_columns(titles: Sequence[object]) -> dict[str, int]:
    """It finds the titles that mean "from", "to" and "weight". Empty unless both ends are there."""
    if titles and str(titles[-1])[:1].isdigit():  # `start a 3` is an edge
        return {}
    columns: dict[str, int] = {}
    for place, title in enumerate(map(plain, titles)):
        if numbered := NUMBERED_END.fullmatch(title):
            columns.setdefault("from" if numbered[1] in "1a" else "to", place)
        for role, words in ("from", FROM), ("to", TO), ("weight", WEIGHT):
            if title in words:
                columns.setdefault(role, place)
    return columns if "from" in columns and "to" in columns else {}
