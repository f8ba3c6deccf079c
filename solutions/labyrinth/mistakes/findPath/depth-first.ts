// Hint: The first way that a search stumbles on need not be the shortest. Visit the cells in order of
// distance, with a queue.
import { beside, DIRECTIONS, isOpen } from "../../src/distances.ts";
import type { Board, Position } from "../../src/types.ts";

export function findPath(board: Board, from: Position, to: Position, seen = new Set()): Position[] | null {
  if (!isOpen(board, from) || seen.has(`${from.row} ${from.column}`)) return null;
  if (from.row === to.row && from.column === to.column) return [from];
  seen.add(`${from.row} ${from.column}`);
  for (const direction of DIRECTIONS) {
    const rest = findPath(board, beside(from, direction), to, seen);
    if (rest) return [from, ...rest];
  }
  return null;
}
