import { Distances } from "./distances.ts";
import type { Board, Position, Stairs } from "./types.ts";

/**
 * Task 10: the stairs of the level at `depth`. Those up are at `start`, and those down are on a floor cell
 * that is far from it and not `taken`. Level 1 has none up, and level `deepest` has none down.
 */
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
  return { up: depth > 1 ? start : null, down: depth < deepest ? (farthestFree ?? null) : null };
}
