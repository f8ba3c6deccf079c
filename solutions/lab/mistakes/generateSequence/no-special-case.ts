// Hint: Zero and negative numbers get multiples too. The brief asks for another answer for them.
export function generateSequence(n: number): number[] {
  return [2, 3, 4, 5].map((factor) => n * factor);
}
