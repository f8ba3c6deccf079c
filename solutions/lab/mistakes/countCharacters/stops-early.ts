// Hint: You never look at the row below the x, nor at the column to its right. Where do your loops stop?
export function countCharacters(matrix: string[][]): number {
  const cells = matrix.flat();
  const x = cells.indexOf("x");
  return [-9, -8, -1].filter((step) => cells[x + step] === "w").length;
}
