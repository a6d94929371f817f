NUMBERS = [9, 7, 4, 3]
TARGET = 14
PRUNING = True
chosen = []

def choose(index, total):
    if total == TARGET:
        return True
    if index == len(NUMBERS):
        return False
    if PRUNING and total > TARGET:
        return False
    if PRUNING and total + sum(NUMBERS[index:]) < TARGET:
        return False
    chosen.append(NUMBERS[index])
    if choose(index + 1, total + NUMBERS[index]):
        return True
    chosen.pop()
    return choose(index + 1, total)

print(choose(0, 0))
