import { defineTask, type Random } from "mazegrade";
import type * as Code from "../../solutions/labyrinth/src/moveCreature.ts";
import type { Board, Position } from "../../solutions/labyrinth/src/types.ts";
import { floorOf, gap } from "./judging/cells.ts";
import { caught, type Flight, flee, type Hunt, hunt, type Turn, tooSlow } from "./judging/chase.ts";
import { CONNECTED, turned, turnedWith } from "./judging/samples.ts";

const HALL = ["#########", ...new Array<string>(5).fill("#.......#"), "#########"];

/** In these, row 3 is a corridor from column 3 to column 9. */
const RING = [
  "#############",
  "#############",
  "#############",
  "###.......###",
  "###.#####.###",
  "###.#####.###",
  "###.......###",
  "#############",
];
const RING_WITH_TRAPS = [
  "#############",
  "###.#####.###",
  "###.#####.###",
  "#...........#",
  "###.#####.###",
  "###.#####.###",
  "###.#####.###",
  "#...........#",
  "###.#####.###",
  "###.#####.###",
  "#############",
];

const hunts =
  (boards: Board[], strolls?: boolean) =>
  (random: Random): Hunt => {
    const board = turned(random, boards);
    const creature = random.pick(floorOf(board));
    return {
      board,
      creature,
      player: random.pick(floorOf(board).filter((cell) => gap(cell, creature) > 3)),
      strolls,
    };
  };

const walk = (from: number, cells: number): Position[] =>
  Array.from({ length: cells }, (_, step) => ({ row: 3, column: from + step }));

function flights(board: Board): Flight[] {
  const walks = [walk(3, 4), walk(4, 4), walk(5, 3)];
  return [...walks, ...walks.map((cells) => cells.toReversed())].map((footprints) => ({ board, footprints }));
}

/** One of the same flights, mirrored or turned. */
const turnedFlights =
  (board: Board) =>
  (random: Random): Flight => {
    const [turnedBoard, ...footprints] = turnedWith(random, board, random.pick(flights(board)).footprints);
    return { board: turnedBoard, footprints };
  };

const CORNERED = [walk(9, 3), walk(10, 2)].map(
  (footprints): Flight => ({ board: RING_WITH_TRAPS, footprints, isCornered: true }),
);

const chase = { run: hunt, record: (turns: Turn[]): number => turns.length, count: 6 };

export default defineTask<typeof Code>({
  file: "moveCreature.ts",
  title: "Hunt and flee",
  points: 8,
  extra: true,
  row: "extra",
  limits: { steps: 20_000_000, seconds: 3 },
  device: {
    kind: "form",
    example: 'moveCreature([".#.", "..."], { row: 0, column: 0 }, { row: 0, column: 2 }, "hunt")',
  },
})
  .check("hunts across an open hall", {
    ...chase,
    points: 1,
    generate: hunts([HALL]),
    judge: (turns, { board }, best) => tooSlow(turns, board, 2 * best),
  })
  .check("hunts round walls, without wasting a step", {
    ...chase,
    points: 2,
    generate: hunts(CONNECTED),
    count: 10,
    judge: (turns, { board }, best) => tooSlow(turns, board, best),
  })
  // The player may stroll towards the solution's creature and away from an equally good one.
  .check("runs down a player who walks", {
    ...chase,
    points: 2,
    generate: hunts(CONNECTED, true),
    judge: (turns, { board }, best) => tooSlow(turns, board, 3 * best + 4),
  })
  .check("keeps ahead of the player round a loop", {
    points: 1,
    inputs: flights(RING),
    generate: turnedFlights(RING),
    count: 3,
    run: flee,
    judge: caught,
  })
  .check("flees past dead ends", {
    points: 2,
    inputs: [...flights(RING_WITH_TRAPS), ...CORNERED],
    generate: turnedFlights(RING_WITH_TRAPS),
    count: 3,
    run: flee,
    judge: caught,
  });
