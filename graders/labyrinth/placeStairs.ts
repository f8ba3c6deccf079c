import { defineTask, type Objection, type Random } from "mazegrade";
import type * as Code from "../../solutions/labyrinth/src/placeStairs.ts";
import type { Board, Position, Stairs } from "../../solutions/labyrinth/src/types.ts";
import { drawn, floorOf, gap, has, isCell, isFloor, mark, named } from "./judging/cells.ts";
import { outlookFrom, tooNear } from "./judging/far.ts";
import { CONNECTED, turned } from "./judging/samples.ts";

type Level = [board: Board, start: Position, taken: Position[], depth: number, deepest: number];

/** The farthest cells are always taken, since they are the first that one would think of. */
function levelAt(random: Random, depth: number, deepest: number): Level {
  const board = turned(random, CONNECTED);
  const [start, ...others] = random.shuffle(floorOf(board)) as [Position, ...Position[]];
  const { farthest } = outlookFrom(board, start);
  const taken = others.filter((cell, index) => index < 2 || has(farthest, cell));
  return [board, start, taken, depth, deepest];
}

const between = (random: Random): Level => levelAt(random, random.int(2, 4), 5);

/** Every far cell but one is taken. */
function crowded(random: Random): Level {
  const [board, start, , ...depths] = between(random);
  const { near } = outlookFrom(board, start);
  const far = floorOf(board).filter((cell) => !has(near, cell));
  return [board, start, random.shuffle(far).slice(1), ...depths];
}

function misplaced(
  stairs: Stairs,
  [board, start, taken, depth, deepest]: Level,
): Objection | string | undefined {
  const { up, down } = stairs ?? {};
  if (![up, down].every((end) => end === null || isCell(end)))
    return "The answer needs up and down, and each is a position or null.";
  if (depth === 1 && up) return "Level 1 has no stairs up, so up must be null.";
  if (depth > 1 && (!up || gap(up, start) > 0)) return `The stairs up must be at the start: ${named(start)}.`;
  if (depth === deepest)
    return down ? "The deepest level has no stairs down, so down must be null." : undefined;
  if (!down) return `Level ${depth} of ${deepest} needs stairs down.`;
  if (isFloor(board, down) && !has([start, ...taken], down)) return undefined;
  return drawn(
    `The stairs down are at ${named(down)}, which is ${isFloor(board, down) ? "taken" : "not floor"}.`,
    board,
    mark("o", "taken", start, ...taken),
    mark("X", "the stairs down", down),
  );
}

const run = ({ placeStairs }: typeof Code, level: Level): Stairs => placeStairs(...level);

export default defineTask<typeof Code>({
  file: "placeStairs.ts",
  title: "Place the stairs",
  points: 5,
  extra: true,
  row: "extra",
  limits: { steps: 10_000_000, seconds: 3 },
  device: {
    kind: "form",
    example: 'placeStairs(["....."], { row: 0, column: 0 }, [{ row: 0, column: 4 }], 2, 5)',
  },
})
  .check("uses free floor cells", { points: 2, generate: between, count: 10, run, judge: misplaced })
  .check("puts the way down far from the start", {
    points: 2,
    generate: (random, size) => (size % 5 === 0 ? crowded(random) : between(random)),
    run,
    judge: (stairs, level) =>
      misplaced(stairs, level) ?? tooNear(level[0], level[1], stairs.down as Position, "the stairs down"),
  })
  .check("leads nowhere from the top and the bottom", {
    generate(random, size) {
      const deepest = size % 3 === 0 ? 1 : random.int(2, 6);
      return levelAt(random, size % 3 === 1 ? 1 : deepest, deepest);
    },
    count: 10,
    run,
    judge: misplaced,
  });
