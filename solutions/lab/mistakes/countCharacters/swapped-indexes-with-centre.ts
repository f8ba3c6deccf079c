// Hint: Row and column are swapped somewhere: you look around [column][row] of the x. The first index is
// the row.
export function countCharacters(matrix: string[][]): number {
  const cells = matrix.flat();
  const x = cells.indexOf("x");
  const mirrored = (x % 8) * 8 + (x >> 3);
  return [-9, -8, -7, -1, 0, 1, 7, 8, 9].filter((step) => cells[mirrored + step] === "w").length;
}
