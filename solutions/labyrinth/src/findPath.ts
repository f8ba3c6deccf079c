import { beside, Distances } from "./distances.ts";
import type { Board, Position } from "./types.ts";

/**
 * Task 4: a shortest walk between two floor cells, as the list of its cells, with `from` first and `to`
 * last. It is `null` if there is no way.
 */
export function findPath(board: Board, from: Position, to: Position): Position[] | null {
  const distances = new Distances(board, to);
  if (distances.to(from) === Infinity) return null;
  const walk = [from];
  let cell = from;
  for (let way = distances.homeward(from); way; way = distances.homeward(cell)) {
    cell = beside(cell, way);
    walk.push(cell);
  }
  return walk;
}
