// Hint: Look at the cell that the step leads to before you take it. A "#" there stops the step.
import { beside } from "../../src/distances.ts";
import type { Board, Direction, Position } from "../../src/types.ts";

export function move(board: Board, from: Position, direction: Direction): Position {
  const ahead = beside(from, direction);
  return board[ahead.row]?.[ahead.column] ? ahead : from;
}
