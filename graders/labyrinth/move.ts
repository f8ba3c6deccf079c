import { defineTask, type Objection, type Random } from "mazegrade";
import type * as Code from "../../solutions/labyrinth/src/move.ts";
import type { Board, Direction, Position } from "../../solutions/labyrinth/src/types.ts";
import { around, drawn, floorOf, gap, isCell, mark, named, WAYS } from "./judging/cells.ts";
import { rubble } from "./judging/samples.ts";

type Step = [board: Board, from: Position, direction: Direction];

/** Makes steps that face floor, a wall or (with "") the edge of the board. */
const facing =
  (ahead: string) =>
  (random: Random, size: number): Step => {
    while (true) {
      const board = rubble(random, random.int(2, 2 + size / 5), random.int(3, 3 + size / 4), 0.35);
      const from = random.pick(floorOf(board));
      const way = random.int(0, 3);
      const { row, column } = around(from)[way] as Position;
      if ((board[row]?.[column] ?? "") === ahead) return [board, from, WAYS[way] as Direction];
    }
  };

function judge(to: Position, [board, from, direction]: Step, right: Position): Objection | undefined {
  const expected = `{ row: ${right.row}, column: ${right.column} }`;
  if (!isCell(to)) return { message: "The answer must be a position, with a row and a column.", expected };
  if (gap(to, right) === 0) return undefined;
  const cell = board[to.row]?.[to.column];
  const where = cell === undefined ? ", which is off the board" : cell === "#" ? ", which is a wall" : "";
  const message = `Your step ${direction} from ${named(from)} ends at ${named(to)}${where}.`;
  const marks = [mark("@", "before the step", from), ...(cell ? [mark("X", "after your step", to)] : [])];
  return { ...drawn(message, board, ...marks), expected };
}

const step = {
  run: ({ move }: typeof Code, input: Step): Position => move(...input),
  record: ({ row, column }: Position): Position => ({ row, column }),
  judge,
};

/** Half of a check's steps are free ones, so that standing still earns nothing. */
const mixed =
  (ahead: string) =>
  (random: Random, size: number): Step =>
    facing(size % 2 === 0 ? "." : ahead)(random, size);

export default defineTask<typeof Code>({
  file: "move.ts",
  title: "Take a step",
  points: 15,
  row: "implementation",
  device: { kind: "form", example: 'move(["..#"], { row: 0, column: 0 }, "east")' },
})
  .check("steps onto floor in each direction", {
    ...step,
    examples: [[[["..#"], { row: 0, column: 0 }, "east"], { row: 0, column: 1 }]],
    generate: facing("."),
  })
  .check("stops only at walls", { ...step, generate: mixed("#"), count: 40 })
  .check("stops at the edge of the board", { ...step, generate: mixed(""), count: 40 });
