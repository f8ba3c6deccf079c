// Hint: Your ways can be walked, and on a few boards they are too long. Can your search reach a waiting cell
// again by a shorter way, and does it then take that one?
import { beside, DIRECTIONS, isOpen } from "../../src/distances.ts";
import type { Board, Position } from "../../src/types.ts";

const nameOf = ({ row, column }: Position): string => `${row},${column}`;

export function findPath(board: Board, from: Position, to: Position): Position[] | null {
  const left = ({ row, column }: Position): number => Math.abs(row - to.row) + Math.abs(column - to.column);
  const rank = (path: Position[]): number => path.length + left(path.at(-1) as Position);
  const waiting = new Map([[nameOf(from), [from]]]);
  const done = new Set<string>();
  while (waiting.size > 0) {
    const path = [...waiting.values()].reduce((best, other) => (rank(other) < rank(best) ? other : best));
    const cell = path.at(-1) as Position;
    if (left(cell) === 0) return path;
    waiting.delete(nameOf(cell));
    done.add(nameOf(cell));
    for (const next of DIRECTIONS.map((way) => beside(cell, way))) {
      if (!isOpen(board, next) || done.has(nameOf(next))) continue;
      if (!waiting.has(nameOf(next))) waiting.set(nameOf(next), [...path, next]);
    }
  }
  return null;
}
