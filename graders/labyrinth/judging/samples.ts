// Inputs for the checks. Students receive them, so none is large enough to hand in as a design,
// and `rubble` is too broken to hand in as a generator.
import type { Random } from "mazegrade";
import type { Board, Position } from "../../../solutions/labyrinth/src/types.ts";

export const CONNECTED: Board[] = [
  ["#########", "#.......#", "#.#####.#", "#.#...#.#", "#.#.#.#.#", "#...#...#", "#########"],
  [
    "#############",
    "#...#.......#",
    "#...#.#####.#",
    "#...#.#...#.#",
    "##.##.#...#.#",
    "#.....##.##.#",
    "#.###.......#",
    "#############",
  ],
  [
    "###############",
    "#.#.....#.....#",
    "#.#.###.#.###.#",
    "#.#...#.#...#.#",
    "#.###.#.###.#.#",
    "#.....#.....#.#",
    "#####.#######.#",
    "#.............#",
    "###############",
  ],
];

/** Each has pockets of floor that are sealed off, and too small to hold a level. */
export const POCKETED: Board[] = [
  ["###########", "#..#......#", "####.####.#", "#....#..#.#", "#.#######.#", "#.......#.#", "###########"],
  [
    "#############",
    "#.#.......#.#",
    "###.#####.###",
    "#...#...#...#",
    "#.#########.#",
    "#.....#.....#",
    "###.#####.###",
    "#.#...#...#.#",
    "#############",
  ],
];

/** The eight ways to mirror and turn a grid. */
export function turnsOf<T>(grid: T[][]): T[][][] {
  const tipped = (grid[0] ?? []).map((_, column) => grid.map((row) => row[column] as T));
  return [grid, tipped]
    .flatMap((rows) => [rows, rows.toReversed()])
    .flatMap((rows) => [rows, rows.map((row) => row.toReversed())]);
}

/** One of `boards`, mirrored or turned. */
export function turned(random: Random, boards: readonly Board[]): Board {
  return random.pick(turnsOf(random.pick(boards).map((row) => [...row]))).map((row) => row.join(""));
}

/** A board mirrored or turned, and then where each of `cells` has gone. */
export function turnedWith(random: Random, board: Board, cells: readonly Position[]): [Board, ...Position[]] {
  const grid = random.pick(
    turnsOf(board.map((text, row) => Array.from(text, (cell, column) => ({ cell, row, column })))),
  );
  const moved = cells.map((from) => {
    const isIt = (other: Position): boolean => other.row === from.row && other.column === from.column;
    const row = grid.findIndex((line) => line.some(isIt));
    return { row, column: grid[row]?.findIndex(isIt) ?? -1 };
  });
  return [grid.map((line) => line.map(({ cell }) => cell).join("")), ...moved];
}

/** Walls strewn at random, with none round the edge. The first and the last cell are floor. */
export function rubble(random: Random, rows: number, columns: number, share: number): Board {
  const isCorner = (row: number, column: number): boolean => (row + column) % (rows + columns - 2) === 0;
  return random.array(rows, (row) =>
    random.array(columns, (column) => (random.chance(share) && !isCorner(row, column) ? "#" : ".")).join(""),
  );
}
