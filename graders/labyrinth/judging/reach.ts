import type { Objection } from "mazegrade";
import type { Board, Position } from "../../../solutions/labyrinth/src/types.ts";
import { drawn, floorOf, mark } from "./cells.ts";

/**
 * The floor that a stain covers after spreading from `source` for some rounds. Students receive this file,
 * so it works on the whole board as one number, and knows no route to anywhere.
 */
export function stain(
  board: Board,
  source: Position,
  most = Infinity,
): { covers(cell: Position): boolean; rounds: number } {
  const line = BigInt((board[0]?.length ?? 0) + 1);
  const bitOf = ({ row, column }: Position): bigint => 1n << (BigInt(row) * line + BigInt(column));
  const mask = BigInt(
    `0b${Array.from(board.join("#"), (cell) => Number(cell === "."))
      .reverse()
      .join("")}`,
  );
  let wet = bitOf(source);
  let rounds = 0;
  for (; rounds < most; rounds++) {
    const wider = (wet | (wet << 1n) | (wet >> 1n) | (wet << line) | (wet >> line)) & mask;
    if (wider === wet) break;
    wet = wider;
  }
  return { covers: (cell) => (wet & bitOf(cell)) !== 0n, rounds };
}

/** "Far" is at least half as many steps as it takes to reach the farthest floor cell. */
export function tooNear(board: Board, start: Position, cell: Position, what: string): Objection | undefined {
  const { rounds } = stain(board, start);
  const least = Math.ceil(rounds / 2);
  const near = stain(board, start, least - 1);
  if (!near.covers(cell)) return undefined;
  return drawn(
    `The farthest floor is ${rounds} steps from the start, so ${what} must be at least ${least} steps from it.`,
    board,
    mark("~", "too near", ...floorOf(board).filter(near.covers)),
    mark("S", "the start", start),
    mark("X", what, cell),
  );
}
