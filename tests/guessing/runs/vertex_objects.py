class Town:
    def __init__(self, name):
        self.name, self.roads, self.seen = name, {}, False

    def tour(self):
        print(self.name)
        self.seen = True
        for other in self.roads:
            if not other.seen:
                other.tour()


towns = {name: Town(name) for name in ("Albi", "Brest", "Caen", "Dax")}
for one, other, km in (("Albi", "Dax", 3), ("Albi", "Brest", 8), ("Brest", "Caen", 4)):
    towns[one].roads[towns[other]] = towns[other].roads[towns[one]] = km
towns["Brest"].tour()
