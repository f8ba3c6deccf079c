// Hint: The first level has no way up, and the deepest has no way down. One level can be both.
import { Distances } from "../../src/distances.ts";
import type { Board, Position, Stairs } from "../../src/types.ts";

export function placeStairs(
  board: Board,
  start: Position,
  taken: Position[],
  depth: number,
  deepest: number,
): Stairs {
  const farthestFree = new Distances(board, start)
    .reachable()
    .findLast((cell) => !taken.some((other) => other.row === cell.row && other.column === cell.column));
  return { up: depth > 1 ? start : null, down: depth <= deepest ? (farthestFree ?? null) : null };
}
