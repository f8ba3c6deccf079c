// Hint: Row 0 is at the top, so a step north makes the row smaller.
import { beside, isOpen } from "../../src/distances.ts";
import type { Board, Direction, Position } from "../../src/types.ts";

export function move(board: Board, from: Position, direction: Direction): Position {
  const { row, column } = beside(from, direction);
  const ahead = { row: 2 * from.row - row, column };
  return isOpen(board, ahead) ? ahead : from;
}
