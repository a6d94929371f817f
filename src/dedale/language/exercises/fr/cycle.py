"""# Détecter un cycle

Un cycle est une chaîne qui revient à son premier sommet sans
emprunter deux fois la même arête. `a_un_cycle` doit renvoyer `True`
si un graphe non orienté en contient un, et `False` sinon. Complétez
`visiter`, un parcours en profondeur arrivé en `sommet` depuis
`parent`, pour qu’elle renvoie `True` dès qu’elle trouve un cycle.

## Indices

1. Exécutez, et guettez le moment où le parcours rencontre un voisin
   déjà visité. S’agit-il toujours d’un cycle ?
2. Le sommet d’où l’on vient est toujours un voisin déjà visité. Tout
   autre referme un cycle : testez `voisin != parent`.
3. Un cycle trouvé plus loin doit être signalé d’appel en appel :
   ```
   if visiter(graphe, voisin, sommet, visites):
       return True
   ```
   Si cet appel ne trouve rien, la boucle doit continuer.
"""

from dedale import graphs, marked

GRAPHES = graphs(
    {
        "A": ["B", "C"],
        "B": ["A", "D"],
        "C": ["A", "E", "F"],
        "D": ["B"],
        "E": ["C", "G"],
        "F": ["C", "G"],
        "G": ["E", "F"],
    },
    positions={
        "A": (0, 2.2), "B": (3, 0), "C": (3, 4.4), "D": (6.2, 0),
        "E": (6.2, 2.8), "F": (6.2, 6), "G": (9.4, 4.4),
    },
    goal=False,
)


def est_juste(arguments, reponse, attendue):
    assert attendue or reponse is not True, (
        "Ce graphe n’a pas de cycle. Un aller-retour sur la même arête n’en est pas un. "
        "Vérifiez aussi qu’aucun return n’interrompt la boucle sans avoir trouvé de cycle."
    )
    assert not attendue or reponse is not False, (
        "Ce graphe a un cycle. Vérifiez que tous les voisins sont essayés, "
        "et que True remonte bien d’appel en appel."
    )
    return reponse == attendue


def visiter(graphe, sommet, parent, visites):
    visites.add(sommet)
    for voisin in graphe[sommet]:
        ### BEGIN SOLUTION
        if voisin not in visites:
            if visiter(graphe, voisin, sommet, visites):
                return True
        elif voisin != parent:
            return True
        ### STARTER
        # # À modifier : renvoyez True s’il y a un cycle par là.
        # if voisin not in visites:
        #     visiter(graphe, voisin, sommet, visites)
        ### END SOLUTION
    return False


@marked(GRAPHES, build=lambda g, _: (g,), compare=est_juste, given=True, alias="has_cycle")
def a_un_cycle(graphe):
    visites = set()
    for sommet in graphe:
        if sommet not in visites:
            if visiter(graphe, sommet, None, visites):
                return True
    return False
