import type { Objection } from "mazegrade";
import type { Board } from "../../../solutions/labyrinth/src/types.ts";
import { cellsOf, drawn, floorOf, mark } from "./cells.ts";
import { regionsOf } from "./regions.ts";

const LONGEST_SIDE = 151;

/** Why a value is not a board at all. The other judges here need one that is. */
export function notABoard(board: Board): Objection | undefined {
  if (
    !Array.isArray(board) ||
    board.length === 0 ||
    Array.from(board).some((row) => typeof row !== "string")
  ) {
    const isGrid = Array.isArray(board) && Array.isArray(board[0]);
    return {
      message: "A board is an array of strings, one for each row.",
      hint: isGrid ? 'Each of your rows is an array. Make it a string with join("").' : undefined,
    };
  }
  if (board.length > LONGEST_SIDE || board.some((row) => row.length > LONGEST_SIDE))
    return { message: `A board has at most ${LONGEST_SIDE} rows and ${LONGEST_SIDE} columns.` };
  const strange = cellsOf(board).filter(({ row, column }) => !/^[#.]$/.test(board[row]?.[column] ?? "#"));
  if (strange.length > 0)
    return drawn('A board holds only "#" and ".".', board, mark("?", "another character", ...strange));
  const width = board[0]?.length;
  const row = board.findIndex(({ length }) => length !== width);
  if (row < 0) return undefined;
  return drawn(
    `All rows must be of one length. Row 0 has ${width} cells, and row ${row} has ${board[row]?.length}.`,
    board,
    mark(">", `row ${row}`, { row, column: 0 }),
  );
}

export function sizeOf(board: Board): string {
  return `${board.length} rows and ${board[0]?.length} columns`;
}

export function notWalledIn(board: Board): Objection | undefined {
  const holes = floorOf(board).filter(
    ({ row, column }) => row * column === 0 || row + 1 === board.length || column + 1 === board[0]?.length,
  );
  if (holes.length === 0) return undefined;
  return drawn(
    "The board must have wall all the way round.",
    board,
    mark("X", "a gap in the wall", ...holes),
  );
}

export function notConnected(board: Board): Objection | undefined {
  const floor = floorOf(board);
  const regionOf = regionsOf(board);
  const sizes = new Map<number, number>();
  for (const region of floor.map(regionOf)) sizes.set(region, (sizes.get(region) ?? 0) + 1);
  if (sizes.size === 1) return undefined;
  const [largest] = [...sizes].sort(([, a], [, b]) => b - a)[0] ?? [];
  if (largest === undefined) return drawn("The board has no floor.", board);
  return drawn(
    "Some floor cannot be reached from the rest. Steps go north, east, south and west, never diagonally.",
    board,
    mark("X", "cut off", ...floor.filter((cell) => regionOf(cell) !== largest)),
  );
}
