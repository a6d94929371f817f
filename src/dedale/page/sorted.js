/** How many of those rising numbers are at most that one. @param {ArrayLike<number>} numbers @param {number} most */
export function countUpTo(numbers, most) {
  let [low, high] = [0, numbers.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (numbers[middle] <= most) low = middle + 1;
    else high = middle;
  }
  return low;
}
