# All the routes across town
#
# You have two streets to go east, and two to go
# north. Each leaf of the tree is one route.


def walk(route):
    if len(route) == 4:
        print(route)
    if route.count("E") < 2:
        walk(route + "E")
    if route.count("N") < 2:
        walk(route + "N")


walk("")
