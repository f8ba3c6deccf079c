/**
 * Door 5: counts the `"w"` among the eight cells next to the `"x"`.
 *
 * `matrix` has 8 rows of 8 single characters, so `matrix[row][column]` is one cell.
 * Its border is all `"#"`, and it has exactly one `"x"`.
 */
export function countCharacters(matrix: string[][]): number {
  const xRow = matrix.findIndex((cells) => cells.includes("x"));
  const xColumn = matrix[xRow]?.indexOf("x") ?? -1;
  let found = 0;
  for (let row = xRow - 1; row <= xRow + 1; row++) {
    for (let column = xColumn - 1; column <= xColumn + 1; column++) {
      if (matrix[row]?.[column] === "w") found++;
    }
  }
  return found;
}
