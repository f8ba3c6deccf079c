/**
 * Gives the largest of `numbers`. There is always at least one.
 *
 * `largest([3, 9, 4])` gives `9`.
 *
 * @param {number[]} numbers
 * @returns {number}
 */
export function largest(numbers) {
  let best = Number.NEGATIVE_INFINITY;
  for (const number of numbers) {
    best = Math.max(best, number);
  }
  return best;
}
