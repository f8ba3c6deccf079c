// Hint: These are the powers of n: each is n times the one before it. Multiples go up by n each time.
export function generateSequence(n: number): number[] {
  if (n <= 0) return [-1, -1, -1, -1];
  return [2, 3, 4, 5].map((power) => n ** power);
}
