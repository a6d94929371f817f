# Hanoï, de proche en proche
#
# Un disque ne va que sur une tige voisine :
# entre A et C, il fait étape en B. Avec 3
# disques, combien faut-il de coups ?


def hanoi(n, depart, arrivee):
    if n > 0:
        hanoi(n - 1, depart, arrivee)
        print("disque", n, "de", depart, "vers B")
        hanoi(n - 1, arrivee, depart)
        print("disque", n, "de B vers", arrivee)
        hanoi(n - 1, depart, arrivee)


hanoi(2, "A", "C")
