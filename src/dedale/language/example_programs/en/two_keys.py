# The calculator with two keys
#
# One key adds 3, and the other doubles. As with
# the jugs, a breadth-first search of the states
# finds the fewest moves.


def fewest_presses(start, goal):
    queue = [start]
    presses = {start: 0}
    while queue:
        number = queue.pop(0)
        if number == goal:
            return presses[number]
        for result in [number + 3, number * 2]:
            if result <= goal and result not in presses:
                presses[result] = presses[number] + 1
                queue.append(result)
    return None


print(fewest_presses(1, 22))
