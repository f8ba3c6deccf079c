// Hint: The farthest cell may be taken already. Positions are objects, so compare their rows and columns:
// includes does not.
import { Distances } from "../../src/distances.ts";
import type { Board, Position, Stairs } from "../../src/types.ts";

export function placeStairs(
  board: Board,
  start: Position,
  taken: Position[],
  depth: number,
  deepest: number,
): Stairs {
  const farthestFree = new Distances(board, start).reachable().findLast((cell) => !taken.includes(cell));
  return { up: depth > 1 ? start : null, down: depth < deepest ? (farthestFree ?? null) : null };
}
