// Hint: Negative numbers are right, but 0 is treated like a positive number. Read the rule for zero again.
export function generateSequence(n: number): number[] {
  return [2, 3, 4, 5].map((factor) => (n < 0 ? -1 : n * factor));
}
