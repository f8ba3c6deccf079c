import type { Board, Position } from "../../../solutions/labyrinth/src/types.ts";
import { floorOf } from "./cells.ts";

/**
 * Gives floor cells that are joined the same number. Students receive this file, so it merges sets in reading
 * order, and learns no distance and no route.
 */
export function regionsOf(board: Board): (cell: Position) => number {
  const width = (board[0]?.length ?? 0) + 1;
  const text = board.join("#");
  const leaders = Array.from(text, (_, at) => at);
  const leaderOf = (index: number): number => {
    let at = index;
    while (leaders[at] !== at) {
      leaders[at] = leaders[leaders[at] as number] as number;
      at = leaders[at] as number;
    }
    return at;
  };
  for (const { row, column } of floorOf(board)) {
    const at = row * width + column;
    for (const other of [at - 1, at - width])
      if (text[other] === ".") leaders[leaderOf(at)] = leaderOf(other);
  }
  return ({ row, column }) => leaderOf(row * width + column);
}

/** Those of the floor `cells` that there is no way to. */
export function cutOff(board: Board, from: Position, cells = floorOf(board)): Position[] {
  const regionOf = regionsOf(board);
  return cells.filter((cell) => regionOf(cell) !== regionOf(from));
}
