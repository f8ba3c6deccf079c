// Hint: You count every w on the card. Only the eight cells next to the x count.
export function countCharacters(matrix: string[][]): number {
  return matrix.flat().filter((cell) => cell === "w").length;
}
