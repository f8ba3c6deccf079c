/**
 * Door 4: gives the four multiples of the whole number `n` that come after `n`.
 * If `n` is zero or less, it gives `[-1, -1, -1, -1]`.
 *
 * `generateSequence(3)` gives `[6, 9, 12, 15]`.
 */
export function generateSequence(n: number): number[] {
  const sequence: number[] = [];
  for (let factor = 2; factor <= 5; factor++) {
    sequence.push(n > 0 ? n * factor : -1);
  }
  return sequence;
}
