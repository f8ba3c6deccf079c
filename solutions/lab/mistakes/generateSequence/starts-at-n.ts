// Hint: Your sequence starts with n itself. It should start with the multiple after it.
export function generateSequence(n: number): number[] {
  if (n <= 0) return [-1, -1, -1, -1];
  return [1, 2, 3, 4].map((factor) => n * factor);
}
