ROADS = {
    "A": {"B": 7, "C": 2},
    "B": {"A": 7, "C": 3, "D": 1},
    "C": {"A": 2, "B": 3, "E": 9},
    "D": {"B": 1, "E": 2},
    "E": {"C": 9, "D": 2},
}


class Tas:
    def __init__(self):
        self.t = []

    def ajoute(self, cle, sommet):
        self.t.append((cle, sommet))
        i = len(self.t) - 1
        while i and self.t[(i - 1) // 2] > self.t[i]:
            self.t[i], self.t[(i - 1) // 2] = self.t[(i - 1) // 2], self.t[i]
            i = (i - 1) // 2

    def retire(self):
        haut = self.t[0]
        self.t[0] = self.t[-1]
        self.t.pop()
        self.t.sort()
        return haut


tas, finis = Tas(), {}
tas.ajoute(0, "A")
while tas.t:
    d, s = tas.retire()
    if s not in finis:
        print(s)
        finis[s] = d
        for v, p in ROADS[s].items():
            tas.ajoute(d + p, v)
