import { DIRECTIONS, type Direction, STEP } from "../../shared/grid.ts";

/** Rows of "#" and ".". This, and `Cell`, are the forms in which students' code sees the dungeon. */
export type Board = readonly string[];

export interface Cell {
  row: number;
  column: number;
}

export const LONGEST_SIDE = 151;

export function isFloor(board: Board, { row, column }: Cell): boolean {
  return board[row]?.[column] === ".";
}

export function isSame(a: Cell | undefined, b: Cell | undefined): boolean {
  return a !== undefined && a.row === b?.row && a.column === b.column;
}

export function keyOf({ row, column }: Cell): number {
  return row * LONGEST_SIDE + column;
}

export function next({ row, column }: Cell, direction: Direction): Cell {
  return { row: row + STEP[direction].y, column: column + STEP[direction].x };
}

export function directionTo(from: Cell, neighbour: Cell): Direction | undefined {
  return DIRECTIONS.find((direction) => isSame(next(from, direction), neighbour));
}

/** In steps, as if there were no walls. */
export function apart(a: Cell, b: Cell): number {
  return Math.abs(a.row - b.row) + Math.abs(a.column - b.column);
}

export function exitsOf(board: Board, cell: Cell): Direction[] {
  return DIRECTIONS.filter((direction) => isFloor(board, next(cell, direction)));
}

/** The cells that hold `symbol`, in reading order. */
export function cellsWith(symbol: string, board: Board): Cell[] {
  return board.flatMap((text, row) =>
    [...text].flatMap((found, column) => (found === symbol ? { row, column } : [])),
  );
}

export function dug(board: Board, { row, column }: Cell): Board {
  return board.map((text, at) => (at === row ? `${text.slice(0, column)}.${text.slice(column + 1)}` : text));
}
