class Maillon:
    def __init__(self, valeur, suivant):
        self.valeur = valeur
        self.suivant = suivant


class Pile:
    def __init__(self):
        self.sommet = None

    def empiler(self, valeur):
        self.sommet = Maillon(valeur, self.sommet)

    def depiler(self):
        valeur, self.sommet = self.sommet.valeur, self.sommet.suivant
        return valeur


input("Appuyez sur Entrée")
