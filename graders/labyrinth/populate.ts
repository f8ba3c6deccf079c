import { defineTask, type Objection, type Random, type Tools } from "mazegrade";
import type * as Solution from "../../solutions/labyrinth/src/populate.ts";
import type { Board, Population, Position } from "../../solutions/labyrinth/src/types.ts";
import { drawn, floorOf, gap, isCell, isCellList, isFloor, mark, named } from "./judging/cells.ts";
import { type Dice, dice, fixtures, ignoresRandom, withSeeds } from "./judging/chance.ts";
import { tooNear } from "./judging/far.ts";
import { cutOff } from "./judging/regions.ts";
import { CONNECTED, POCKETED, turned } from "./judging/samples.ts";

type Code = typeof Solution & Dice;

type Order = [board: Board, creatures: number, objects: number];

const orders =
  (boards: Board[]) =>
  (random: Random, size: number): Order => [
    turned(random, boards),
    random.int(2, 2 + size / 4),
    random.int(2, 2 + size / 4),
  ];

/** Leaves no floor cell empty. */
const crowded = (board: Board, objects: number): Order => [
  board,
  floorOf(board).length - 2 - objects,
  objects,
];

const run = (code: Code, order: Order, { random }: Tools): Population =>
  code.populate(...order, dice(code, random));

function cellsIn({ start, finish, creatures, objects }: Population): Position[] {
  return [start, finish, ...creatures, ...objects];
}

function misplaced(population: Population, [board, ...wanted]: Order): Objection | undefined {
  const { start, finish, creatures, objects } = population ?? {};
  if (!isCell(start) || !isCell(finish) || !isCellList(creatures) || !isCellList(objects)) {
    return {
      message:
        "The answer needs a start and a finish, which are positions, and creatures and objects, which are arrays of positions. Rows and columns are whole numbers.",
    };
  }
  if (creatures.length !== wanted[0] || objects.length !== wanted[1]) {
    return {
      message: `The call asks for ${wanted[0]} of the creatures and ${wanted[1]} of the objects. You placed ${creatures.length} and ${objects.length}.`,
    };
  }
  const all = cellsIn(population);
  const blame = (message: string, label: string, cells: Position[]): Objection =>
    drawn(
      message,
      board,
      mark("o", "placed", ...all),
      mark("S", "the start", start),
      mark("X", label, ...cells),
    );
  const walled = all.filter((cell) => !isFloor(board, cell));
  if (walled[0])
    return blame(`Something is at ${named(walled[0])}, which is not floor.`, "in a wall", walled);
  const shared = all.filter((cell, index) => all.findIndex((other) => gap(cell, other) === 0) < index);
  if (shared[0]) return blame(`Two things share the cell at ${named(shared[0])}.`, "used twice", shared);
  const lost = cutOff(board, start, all);
  return lost[0] && blame(`There is no way from the start to ${named(lost[0])}.`, "cut off", lost);
}

const misplacedOrNear = (placed: Population, order: Order): Objection | undefined =>
  misplaced(placed, order) ?? tooNear(order[0], placed.start, placed.finish, "the finish");

export default defineTask<Code>({
  file: "populate.ts",
  title: "Populate a level",
  points: 20,
  row: "implementation",
  fixtures,
  limits: { steps: 10_000_000, seconds: 3 },
  device: { kind: "form", example: 'populate(["....", ".##.", "...."], 1, 2, graderRandom(1))' },
})
  .check("gives everything a floor cell of its own", {
    points: 7,
    inputs: [
      [CONNECTED[0], 0, 0] as Order,
      [CONNECTED[0], 1, 0] as Order,
      ...[0, 12].map((objects) => crowded(CONNECTED[0] as Board, objects)),
    ],
    generate: (random, size) =>
      size % 2 === 0
        ? orders(CONNECTED)(random, size)
        : crowded(turned(random, CONNECTED), random.int(0, 12)),
    count: 30,
    run,
    judge: misplaced,
  })
  .check("puts the finish far from the start", {
    points: 6,
    generate: orders(CONNECTED),
    count: 60,
    run,
    judge: misplacedOrNear,
  })
  .check("keeps out of sealed pockets", {
    points: 4,
    generate: orders(POCKETED),
    count: 40,
    run,
    judge: misplacedOrNear,
  })
  .check("follows the random numbers", {
    points: 3,
    generate: orders(CONNECTED.slice(1)),
    count: 3,
    run: (code, order, { random }) => withSeeds(code, random, (roll) => code.populate(...order, roll)),
    judge(levels, order) {
      const at = levels.findIndex((level) => misplaced(level, order));
      if (at >= 0) return { ...(misplaced(levels[at] as Population, order) as Objection), at };
      return ignoresRandom(
        levels.map((level) => cellsIn(level).map(named).join()),
        "level",
      );
    },
  });
