// Hint: Your sequence starts with 0 times n. Which multiple is the first one after n?
export function generateSequence(n: number): number[] {
  if (n <= 0) return [-1, -1, -1, -1];
  return [0, 1, 2, 3].map((factor) => n * factor);
}
