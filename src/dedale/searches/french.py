"""The French for the names in our code, as a teacher writes them: with no accents.

A name that is not here is the same in both languages, or is Python's own. A search may also
give its names with its words, as `names`, in the same order in each language.
"""

IN_MAZES = {
    "bfs": "parcours_largeur",
    "dfs": "parcours_profondeur",
    "backtracking": "retour_arriere",
    "greedy": "glouton",
    "astar": "a_etoile",
    "explore": "explorer",
    "path_to": "chemin_vers",
    "path_through": "chemin_par",
    "arcs_into": "arcs_entrants",
    "incoming": "entrants",
    "child": "enfant",
    "maze": "labyrinthe",
    "graph": "graphe",
    "puzzle": "casse_tete",
    "state": "etat",
    "cell": "case",
    "vertex": "sommet",
    "near": "voisine",
    "start": "depart",
    "goal": "arrivee",
    "queue": "file",
    "stack": "pile",
    "path": "chemin",
    "visited": "visitees",
    "best": "meilleur",
    "cost": "cout",
    "estimate": "estimation",
    # What surrounds a listing that is copied as a program.
    "solve": "resoudre",
    "maze_of": "labyrinthe_de",
    "estimates_to": "estimations_vers",
    "grid": "grille",
    "moves": "directions",
    "row": "ligne",
    "value": "valeur",
    "v": "s",
    "GRID": "GRILLE",
    "GRAPH": "GRAPHE",
    "START": "DEPART",
    "GOAL": "ARRIVEE",
    "ESTIMATES": "ESTIMATIONS",
}

# « Case » is feminine, and « sommet » and « état » are masculine.
IN_GRAPHS = IN_MAZES | {"near": "voisin", "visited": "visites"}
