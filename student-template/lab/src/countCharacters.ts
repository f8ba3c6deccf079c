/**
 * Door 5: counts the `"w"` among the eight cells next to the `"x"`.
 *
 * `matrix` has 8 rows of 8 single characters, so `matrix[row][column]` is one cell.
 * Its border is all `"#"`, and it has exactly one `"x"`.
 */
export function countCharacters(matrix: string[][]): number {
  throw new Error("TODO: write countCharacters");
}
