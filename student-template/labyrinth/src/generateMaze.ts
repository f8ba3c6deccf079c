/**
 * Task 5: a new board of `height` rows and `width` columns, both odd and at least 21. It is walled in, all
 * its floor is connected, and 15% to 70% of its cells are floor.
 * Use `random`, not `Math.random`, for your choices.
 */
export function generateMaze(width: number, height: number, random: () => number): string[] {
  throw new Error("TODO: write generateMaze");
}
