import { defineTask, type Objection, type Random } from "mazegrade";
import type * as Code from "../../solutions/labyrinth/src/findPath.ts";
import type { Board, Position } from "../../solutions/labyrinth/src/types.ts";
import { drawn, floorOf, gap, isCellList, isFloor, mark, named } from "./judging/cells.ts";
import { cutOff } from "./judging/regions.ts";
import { CONNECTED, POCKETED, rubble, turned, turnedWith } from "./judging/samples.ts";
import { TRAPS } from "./judging/traps.ts";

type Trip = [board: Board, from: Position, to: Position];
type Path = Position[] | null;

function tripOn(random: Random, board: Board): Trip {
  const [from, to] = random.shuffle(floorOf(board)) as [Position, Position];
  return [board, from, to];
}

const TRAP_TRIPS = TRAPS.map((text): Trip => {
  const rows = text.split(" ");
  const cellWith = (letter: string): Position => {
    const row = rows.findIndex((line) => line.includes(letter));
    return { row, column: rows[row]?.indexOf(letter) ?? -1 };
  };
  return [rows.map((line) => line.replace(/[AB]/g, ".")), cellWith("A"), cellWith("B")];
});

function anyTrip(random: Random, size: number): Trip {
  if (size % 4 === 0) return tripOn(random, turned(random, CONNECTED));
  if (size % 4 === 1) return tripOn(random, rubble(random, 3 + (size >> 1), 4 + (size >> 1), 0.25));
  const [board, ...ends] = random.pick(TRAP_TRIPS);
  return turnedWith(random, board, ends) as Trip;
}

/** An A* that gives an open cell a worse parent takes 15 steps here, for 13. */
const OVERWRITTEN_PARENT: Trip = [
  ["#.........", "#.#..#....", "..#..##...", "....#..#.#", "##..#.#..."],
  { row: 1, column: 1 },
  { row: 4, column: 9 },
];

/** One corridor, to and fro over a whole level. */
const SERPENT: Board = Array.from({ length: 25 }, (_, row) =>
  row % 2 === 0 ? ".".repeat(41) : row % 4 === 1 ? `${"#".repeat(40)}.` : `.${"#".repeat(40)}`,
);

/** @param cells how many cells the solution's path has, or 0 if there is none. */
function unwalkable(path: Path, [board, from, to]: Trip, cells: number): Objection | undefined {
  const ends = [mark("A", "from", from), mark("B", "to", to)];
  if (path === null)
    return cells === 0 ? undefined : drawn("You returned null, but there is a way.", board, ...ends);
  if (cells === 0) {
    const lost = mark("~", "cut off from A", ...cutOff(board, from));
    return { ...drawn("There is no way, so the answer is null.", board, lost, ...ends), expected: "null" };
  }
  if (!isCellList(path)) return { message: "A path is an array of positions, each with a row and a column." };
  const blame = (message: string, label = "", ...faulty: Position[]): Objection =>
    drawn(message, board, mark("*", "your path", ...path), ...ends, mark("X", label, ...faulty));
  const [first, last] = [path[0], path.at(-1)];
  if (!first || !last) return blame("Your path is empty. It must hold both from and to.");
  if (gap(first, from) > 0) return blame(`The path must begin with from. Yours begins at ${named(first)}.`);
  if (gap(last, to) > 0) return blame(`The path must end with to. Yours ends at ${named(last)}.`);
  const walls = path.filter((cell) => !isFloor(board, cell));
  if (walls[0]) return blame(`Your path leaves the floor at ${named(walls[0])}.`, "through a wall", ...walls);
  const leap = path.findIndex((cell, index) => index > 0 && gap(cell, path[index - 1] as Position) !== 1);
  if (leap < 0) return undefined;
  const [before, after] = path.slice(leap - 1) as [Position, Position];
  return blame(
    `Your path goes from ${named(before)} to ${named(after)}. That is not one step.`,
    "not one step apart",
    before,
    after,
  );
}

function notShortest(path: Path, trip: Trip, cells: number): Objection | undefined {
  const flaw = unwalkable(path, trip, cells);
  if (flaw || !path || path.length <= cells) return flaw;
  return drawn(
    `Your path takes ${path.length - 1} steps, and the shortest takes ${cells - 1}.`,
    trip[0],
    mark("*", "your path", ...path),
    mark("A", "from", trip[1]),
    mark("B", "to", trip[2]),
  );
}

const search = {
  run: ({ findPath }: typeof Code, trip: Trip): Path => findPath(...trip),
  record: (path: Path): number => path?.length ?? 0,
};
const corner = { row: 0, column: 0 };

export default defineTask<typeof Code>({
  file: "findPath.ts",
  title: "Find the way",
  points: 20,
  row: "implementation",
  limits: { steps: 10_000_000, seconds: 3 },
  device: { kind: "form", example: 'findPath([".#.", "..."], { row: 0, column: 0 }, { row: 0, column: 2 })' },
})
  .check("finds a way that can be walked", {
    ...search,
    points: 6,
    examples: [
      [
        [[".."], corner, { row: 0, column: 1 }],
        [corner, { row: 0, column: 1 }],
      ],
      [[["..."], corner, corner], [corner]],
    ],
    generate: (random) => tripOn(random, turned(random, CONNECTED)),
    count: 12,
    judge: unwalkable,
  })
  .check("finds a shortest way", {
    ...search,
    points: 7,
    inputs: [...TRAP_TRIPS, OVERWRITTEN_PARENT],
    generate: anyTrip,
    count: 60,
    judge: notShortest,
  })
  .check("gives null only when there is no way", {
    ...search,
    points: 4,
    examples: [[[[".#."], corner, { row: 0, column: 2 }], null]],
    generate: (random) => tripOn(random, turned(random, POCKETED)),
    judge: unwalkable,
  })
  .check("is quick enough for a whole level", {
    ...search,
    points: 3,
    inputs: [[SERPENT, corner, { row: 24, column: 40 }] as Trip],
    generate: (random): Trip => [rubble(random, 25, 41, 0.15), corner, { row: 24, column: 40 }],
    count: 3,
    judge: notShortest,
  });
