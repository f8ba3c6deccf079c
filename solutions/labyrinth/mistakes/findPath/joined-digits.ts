// Hint: Only boards with more than ten rows and columns go wrong. Could two cells, such as row 1, column 11 and
// row 11, column 1, get the same key?
import { beside, DIRECTIONS, isOpen } from "../../src/distances.ts";
import type { Board, Position } from "../../src/types.ts";

const nameOf = ({ row, column }: Position): string => `${row}${column}`;

export function findPath(board: Board, from: Position, to: Position): Position[] | null {
  const left = ({ row, column }: Position): number => Math.abs(row - to.row) + Math.abs(column - to.column);
  const rank = (path: Position[]): number => path.length;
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
      if (path.length + 1 < (waiting.get(nameOf(next))?.length ?? Infinity))
        waiting.set(nameOf(next), [...path, next]);
    }
  }
  return null;
}
