// Hint: Look at the two ends of your path. It holds both, in order: from is first, and to is last.
import { beside, Distances } from "../../src/distances.ts";
import type { Board, Position } from "../../src/types.ts";

export function findPath(board: Board, from: Position, to: Position): Position[] | null {
  const distances = new Distances(board, to);
  if (distances.to(from) === Infinity) return null;
  const walk = [from];
  let cell = from;
  for (let way = distances.homeward(from); way; way = distances.homeward(cell)) {
    cell = beside(cell, way);
    walk.push(cell);
  }
  return walk.slice(1);
}
