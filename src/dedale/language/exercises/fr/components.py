"""# Les composantes connexes

Deux sommets sont dans la même composante connexe si une chaîne les
relie. Complétez `composantes` pour qu’elle renvoie la liste des
composantes d’un graphe non orienté, chacune étant une liste de
sommets. L’ordre n’a pas d’importance.

## Indices

1. Exécutez le programme. Un parcours lancé depuis un sommet trouve
   toute sa composante, et rien d’autre.
2. `for sommet in graphe:` passe tous les sommets en revue. Depuis
   lesquels faut-il lancer un nouveau parcours ?
3. Un sommet qui figure dans `visites` a déjà sa composante. Dans la
   boucle :
   ```
   if sommet not in visites:
   ```
   Sous ce test, créez une liste vide, faites-la remplir par
   `visiter`, puis ajoutez-la à `trouvees`.
"""

from dedale import graphs, marked

GRAPHES = graphs(
    {
        "A": ["B", "C"],
        "B": ["A", "C"],
        "C": ["A", "B", "D"],
        "D": ["C"],
        "E": ["F", "G"],
        "F": ["E"],
        "G": ["E"],
        "H": [],
    },
    positions={
        "A": (0, 0), "B": (3, 0), "C": (1.5, 2.6), "D": (1.5, 5.4),
        "E": (7.5, 0), "F": (6, 2.6), "G": (9, 2.6), "H": (7.5, 5.4),
    },
    goal=False,
)


def sont_les_bonnes(arguments, reponse, attendue):
    for sommet in arguments[0]:
        nombre = sum(list(composante).count(sommet) for composante in reponse)
        assert nombre > 0, f"Le sommet {sommet} n’est dans aucune de vos composantes."
        assert nombre == 1, (
            f"Le sommet {sommet} figure {nombre} fois dans votre réponse. Une fois visité, "
            "il ne doit plus ni commencer une composante ni en rejoindre une."
        )
    return sorted(map(sorted, reponse)) == sorted(map(sorted, attendue))


@marked(GRAPHES, build=lambda graphe, _: (graphe,), compare=sont_les_bonnes, alias="components")
def composantes(graphe):
    trouvees = []
    visites = set()
    for sommet in graphe:
        ### BEGIN SOLUTION
        if sommet not in visites:
            composante = []
            visiter(graphe, sommet, visites, composante)
            trouvees.append(composante)
        ### STARTER
        # if len(visites) == 0:  # À modifier : et les suivantes ?
        #     composante = []
        #     visiter(graphe, sommet, visites, composante)
        #     # À modifier : gardez cette composante.
        ### END SOLUTION
    return trouvees


def visiter(graphe, sommet, visites, composante):
    visites.add(sommet)
    composante.append(sommet)
    for voisin in graphe[sommet]:
        if voisin not in visites:
            visiter(graphe, voisin, visites, composante)
