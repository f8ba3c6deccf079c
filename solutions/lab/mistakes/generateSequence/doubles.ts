// Hint: Each number is twice the one before it. It should be n more than the one before it.
export function generateSequence(n: number): number[] {
  if (n <= 0) return [-1, -1, -1, -1];
  return [2, 4, 8, 16].map((factor) => n * factor);
}
