// Students receive this file, so it looks distances up, and cannot work one out.
import type { Objection } from "mazegrade";
import type { Board, Position } from "../../../solutions/labyrinth/src/types.ts";
import { drawn, floorOf, has, mark } from "./cells.ts";
import { FAR_TABLE } from "./far-table.ts";
import { turnsOf } from "./samples.ts";

/** A sample board as it is seen from one cell. "Far" is at least half as many steps as to the farthest floor. */
interface Outlook {
  /** How many steps it is to the farthest floor. */
  steps: number;
  near: Position[];
  farthest: Position[];
}

export function outlookFrom(board: Board, start: Position): Outlook {
  for (const [sample, lines] of Object.entries(FAR_TABLE)) {
    let count = 0;
    const numbered = sample.split(" ").map((row) => Array.from(row, (cell) => (cell === "." ? count++ : -1)));
    const numbers = turnsOf(numbered).find(
      (grid) => String(grid.map((row) => row.map((at) => (at < 0 ? "#" : ".")).join(""))) === String(board),
    );
    if (!numbers) continue;
    const numberOf = ({ row, column }: Position): number => numbers[row]?.[column] as number;
    const [symbols, steps] = (lines[numberOf(start)] as string).split(" ") as [string, string];
    const marked = (symbol: string): Position[] =>
      floorOf(board).filter((cell) => symbols[numberOf(cell)] === symbol);
    return { steps: Number(steps), near: marked("~"), farthest: marked("!") };
  }
  throw new Error("A sample board is not in far-table.ts. Run npx tsx solutions/labyrinth/tabulate.ts.");
}

export function tooNear(board: Board, start: Position, cell: Position, what: string): Objection | undefined {
  const { steps, near } = outlookFrom(board, start);
  if (!has(near, cell)) return undefined;
  return drawn(
    `The farthest floor is ${steps} steps from the start, so ${what} must be at least ${Math.ceil(steps / 2)} steps from it.`,
    board,
    mark("~", "too near", ...near),
    mark("S", "the start", start),
    mark("X", what, cell),
  );
}
