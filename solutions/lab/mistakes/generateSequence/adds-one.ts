// Hint: Your numbers go up by 1. Multiples of n go up by n.
export function generateSequence(n: number): number[] {
  if (n <= 0) return [-1, -1, -1, -1];
  return [1, 2, 3, 4].map((step) => n + step);
}
