// Hint: You look above, below, left and right of the x. The four corners are next to it too.
export function countCharacters(matrix: string[][]): number {
  const cells = matrix.flat();
  const x = cells.indexOf("x");
  return [-8, -1, 1, 8].filter((step) => cells[x + step] === "w").length;
}
