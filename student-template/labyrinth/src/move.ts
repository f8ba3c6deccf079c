import type { Board, Direction, Position } from "./types.ts";

/**
 * Task 2: where one step in `direction` leads. If a wall or the edge of the board is in the way, that is
 * the cell where the step began.
 *
 * `move(["..#"], { row: 0, column: 0 }, "east")` gives `{ row: 0, column: 1 }`.
 */
export function move(board: Board, from: Position, direction: Direction): Position {
  throw new Error("TODO: write move");
}
