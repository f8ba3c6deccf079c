// Inputs for the checks. Students receive them, so none is large enough to hand in as a design,
// and `rubble` is too broken to hand in as a generator.
import type { Random } from "mazegrade";
import type { Board } from "../../../solutions/labyrinth/src/types.ts";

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

/** One of `boards`, mirrored or turned. */
export function turned(random: Random, boards: readonly Board[]): Board {
  let board = random.pick(boards);
  if (random.chance(0.5)) board = board.toReversed();
  if (random.chance(0.5)) board = board.map((row) => [...row].reverse().join(""));
  const rows = board;
  return random.chance(0.5)
    ? rows
    : Array.from(rows[0] ?? "", (_, at) => rows.map((row) => row[at]).join(""));
}

/** Walls strewn at random, with none round the edge. The first and the last cell are floor. */
export function rubble(random: Random, rows: number, columns: number, share: number): Board {
  const isCorner = (row: number, column: number): boolean => (row + column) % (rows + columns - 2) === 0;
  return random.array(rows, (row) =>
    random.array(columns, (column) => (random.chance(share) && !isCorner(row, column) ? "#" : ".")).join(""),
  );
}

/** A `random` for the student's code. `name` stands for it where the call is shown. */
export function dice({ next }: Random, name = "Math.random"): () => number {
  return Object.defineProperty(() => next(), "name", { value: name });
}
