// Hint: Beyond the edge there is no "#", and no floor either. Step only if the cell ahead is ".".
import { beside } from "../../src/distances.ts";
import type { Board, Direction, Position } from "../../src/types.ts";

export function move(board: Board, from: Position, direction: Direction): Position {
  const ahead = beside(from, direction);
  return board[ahead.row]?.[ahead.column] !== "#" ? ahead : from;
}
