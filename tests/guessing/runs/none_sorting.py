TABLE = [[0, 1, 1], [1, 0, 1], [1, 1, 0]]


def merge_sort(items):
    if len(items) < 2:
        return items
    left, right, merged = merge_sort(items[::2]), merge_sort(items[1::2]), []
    while left and right:
        merged.append((left if left[0] < right[0] else right).pop(0))
    return merged + left + right


merge_sort([2, 0, 1, 2, 1, 0])
