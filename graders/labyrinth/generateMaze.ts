import { defineTask, type Objection, type Random, type Tools } from "mazegrade";
import type * as Solution from "../../solutions/labyrinth/src/generateMaze.ts";
import type { Board } from "../../solutions/labyrinth/src/types.ts";
import { notABoard, notConnected, notWalledIn, sizeOf } from "./judging/board.ts";
import { drawn, floorOf } from "./judging/cells.ts";
import { type Dice, dice, fixtures, ignoresRandom, withSeeds } from "./judging/chance.ts";

type Code = typeof Solution & Dice;

/** Equal inputs are run only once, so `attempt` tells those of one size apart. */
type Size = [width: number, height: number, attempt?: number];

function wrongSize(board: Board, [width, height]: Size): Objection | undefined {
  if (board.length === height && board[0]?.length === width) return undefined;
  return {
    ...drawn(`The board has ${sizeOf(board)}, and must have ${height} rows and ${width} columns.`, board),
    hint:
      board.length === width ? "Width and height are swapped. The height is the number of rows." : undefined,
  };
}

function wrongShare(board: Board, [width, height]: Size): Objection | undefined {
  const percent = (100 * floorOf(board).length) / (width * height);
  if (percent >= 15 && percent <= 70) return undefined;
  const shown = percent < 15 ? Math.floor(percent) : Math.ceil(percent);
  return drawn(`${shown}% of the cells are floor. It must be from 15% to 70%.`, board);
}

const badFrame = (board: Board, size: Size): Objection | undefined =>
  notABoard(board) ?? wrongSize(board, size) ?? notWalledIn(board);

const unsound = (board: Board, size: Size): Objection | undefined =>
  badFrame(board, size) ?? notConnected(board) ?? wrongShare(board, size);

/** Half are square, since the brief lets a generator build those differently. */
function anySize(random: Random, size: number): Size {
  const width = 21 + 2 * random.int(0, size >> 1);
  return [width, random.chance(0.5) ? width : 21 + 2 * random.int(0, size >> 2), size];
}

/** A bug that shows on a few boards in a hundred needs many, and these cost least. */
function small(random: Random): Size {
  return [random.pick([21, 21, 23, 25]), random.pick([21, 21, 23]), random.int(0, 99_999)];
}

function large(random: Random): Size {
  return [51 + 2 * random.int(0, 15), 51 + 2 * random.int(0, 15)];
}

const run = (code: Code, [width, height]: Size, { random }: Tools): Board =>
  code.generateMaze(width, height, dice(code, random));

const inputs: Size[] = [
  [21, 21],
  [21, 25],
  [41, 25],
];

const LARGE: Size[] = [
  [101, 101],
  [71, 71],
  [53, 101],
  [101, 31],
];

export default defineTask<Code>({
  file: "generateMaze.ts",
  title: "Generate levels",
  points: 10,
  extra: true,
  row: "extra",
  fixtures,
  limits: { steps: 50_000_000, seconds: 10 },
  device: { kind: "form", example: "generateMaze(21, 21, graderRandom(1))" },
})
  .check("has the right size, and is walled in", {
    points: 2,
    inputs,
    generate: small,
    count: 10,
    run,
    judge: badFrame,
  })
  .check("is connected, and 15% to 70% floor", {
    points: 4,
    inputs: [...inputs, [53, 61] as Size],
    generate: (random, size) => (size % 5 === 0 ? anySize(random, size) : small(random)),
    count: 150,
    run,
    judge: unsound,
  })
  .check("follows the random numbers", {
    points: 3,
    inputs: inputs.slice(0, 2),
    generate: small,
    count: 1,
    run: (code, [width, height], { random }) =>
      withSeeds(code, random, (roll) => code.generateMaze(width, height, roll)),
    judge(boards, size) {
      const at = boards.findIndex((board) => unsound(board, size));
      return at < 0
        ? ignoresRandom(boards.map(String), "board")
        : { ...(unsound(boards[at] as Board, size) as Objection), at };
    },
  })
  .check("works on large boards", {
    points: 1,
    inputs: LARGE,
    generate: large,
    count: 1,
    run,
    judge: unsound,
  });
