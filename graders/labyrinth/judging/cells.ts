import type { Mark, Objection } from "mazegrade";
import type { Board, Position } from "../../../solutions/labyrinth/src/types.ts";

export const WAYS = ["north", "east", "south", "west"] as const;

export function isCell(value: unknown): value is Position {
  const { row, column } = (value ?? {}) as Partial<Position>;
  return Number.isInteger(row) && Number.isInteger(column);
}

export function isCellList(value: unknown): value is Position[] {
  return Array.isArray(value) && Array.from(value).every(isCell);
}

export function isFloor(board: Board, { row, column }: Position): boolean {
  return board[row]?.charAt(column) === ".";
}

export function cellsOf(board: Board): Position[] {
  return board.flatMap((text, row) => Array.from(text, (_, column) => ({ row, column })));
}

export function floorOf(board: Board): Position[] {
  return cellsOf(board).filter((cell) => isFloor(board, cell));
}

/** Rows apart plus columns apart, whatever lies between. */
export function gap(a: Position, b: Position): number {
  return Math.abs(a.row - b.row) + Math.abs(a.column - b.column);
}

export function has(cells: readonly Position[], cell: Position): boolean {
  return cells.some((other) => gap(cell, other) === 0);
}

/** The four cells round one, in the order of `WAYS`. */
export function around({ row, column }: Position): Position[] {
  return [-1, 0, 1, 0].map((shift, way) => ({ row: row + shift, column: column + (way % 2) * (2 - way) }));
}

export function named({ row, column }: Position): string {
  return `row ${row}, column ${column}`;
}

export function mark(symbol: string, label: string, ...cells: Position[]): Mark {
  return { symbol, label, cells: cells.map(({ row, column }) => ({ row, column })) };
}

/** An objection with the board as its picture. Later marks are drawn over earlier ones. */
export function drawn(message: string, rows: Board, ...marks: Mark[]): Objection {
  return { message, picture: { rows, marks: marks.filter(({ cells }) => cells.length > 0) } };
}
