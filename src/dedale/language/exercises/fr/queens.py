"""# Le problème des reines

Placez `n` reines sur un échiquier de côté `n`, sans en mettre deux
sur une même ligne, colonne ou diagonale. `reines` renvoie une
solution au choix, où `colonnes[i]` est la colonne de la reine de la
ligne `i`, en comptant à partir de 0 ; ou `None` s’il n’y en a pas.
Complétez `est_sure`, puis `placer`, qui renvoie `True` si elle
parvient à garnir les lignes restantes.

## Indices

1. Deux reines sont en diagonale si l’écart entre leurs lignes égale
   l’écart entre leurs colonnes. Pensez à `abs` : il y a deux
   directions de diagonale.
2. Dans `est_sure`, la reine de la ligne `i` menace la case si
   `colonnes[i] == col`, ou si `abs(colonnes[i] - col) == ligne - i`.
3. Dans `placer`, ajoutez une colonne sûre à `colonnes`, puis appelez
   `placer` pour la suite. En cas de succès, renvoyez aussitôt `True`.
4. En cas d’échec, retirez la reine avec `colonnes.pop()`, et laissez
   la boucle essayer la colonne suivante.
"""

from dedale import marked

CAS = [(n,) for n in range(1, 9)]


def est_une_solution(arguments, reponse, attendue):
    (n,) = arguments
    if reponse is None:
        assert attendue is None, f"Votre fonction ne trouve rien, or n = {n} a une solution."
        return True
    assert len(reponse) == n, f"La liste doit donner une colonne par ligne, soit {n} en tout."
    for ligne, col in enumerate(reponse):
        assert col in range(n), f"Ligne {ligne}, la colonne doit être comprise entre 0 et {n - 1}."
        for i in range(ligne):
            paire = f"Les reines des lignes {i} et {ligne}"
            assert reponse[i] != col, f"{paire} sont dans la même colonne."
            assert abs(reponse[i] - col) != ligne - i, f"{paire} sont sur la même diagonale."
    return True


def est_sure(colonnes, col):
    ligne = len(colonnes)  # celle de la nouvelle reine
    for i in range(ligne):
        ### BEGIN SOLUTION
        if colonnes[i] == col:
            return False
        if abs(colonnes[i] - col) == ligne - i:
            return False
        ### STARTER
        # if colonnes[i] == col:  # À modifier : les diagonales.
        #     return False
        ### END SOLUTION
    return True


def placer(n, colonnes):
    if len(colonnes) == n:
        return True
    for col in range(n):
        if est_sure(colonnes, col):
            ### BEGIN SOLUTION
            colonnes.append(col)
            if placer(n, colonnes):
                return True
            colonnes.pop()
            ### STARTER
            # pass  # À modifier : choisir, explorer, annuler.
            ### END SOLUTION
    return False


@marked(CAS, compare=est_une_solution, given=True, alias="queens")
def reines(n):
    colonnes = []
    return colonnes if placer(n, colonnes) else None


print(reines(4))
