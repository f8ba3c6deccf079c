import { defineTask, type Objection } from "mazegrade";
import type * as Code from "../../solutions/labyrinth/src/designBoard.ts";
import type { Board, Mode } from "../../solutions/labyrinth/src/types.ts";
import { notABoard, notConnected, notWalledIn, sizeOf } from "./judging/board.ts";
import { around, drawn, floorOf, isFloor, mark } from "./judging/cells.ts";

const LEAST_DEAD_ENDS = 3;

function tooSmall(board: Board, mode: Mode): Objection | undefined {
  const [short, long] = [20, mode === "maze" ? 20 : 30];
  const sides = [board.length, board[0]?.length ?? 0];
  if (Math.min(...sides) >= short && Math.max(...sides) >= long) return undefined;
  return drawn(`The board has ${sizeOf(board)}. A ${mode} needs at least ${short} by ${long}.`, board);
}

function tooFewDeadEnds(board: Board): Objection | undefined {
  const ends = floorOf(board).filter(
    (cell) => around(cell).filter((next) => isFloor(board, next)).length === 1,
  );
  if (ends.length >= LEAST_DEAD_ENDS) return undefined;
  return drawn(
    `The board needs ${LEAST_DEAD_ENDS} dead ends, and has ${ends.length}. A dead end is a floor cell with wall on three sides.`,
    board,
    mark("D", "a dead end", ...ends),
  );
}

const bothModes = {
  inputs: ["maze", "crawler"] as Mode[],
  exhaustive: true,
  run: ({ designBoard }: typeof Code, mode: Mode): Board => designBoard(mode),
};

/** A board that is too small earns nothing, or three rows would earn most of the points. */
const judgeBy =
  (flaw?: (board: Board) => Objection | undefined) =>
  (board: Board, mode: Mode): Objection | undefined =>
    notABoard(board) ?? tooSmall(board, mode) ?? flaw?.(board);

export default defineTask<typeof Code>({
  file: "designBoard.ts",
  title: "Design a board",
  points: 15,
  row: "implementation",
  device: { kind: "form", example: 'designBoard("maze")' },
})
  .check("is large enough", { ...bothModes, points: 3, judge: judgeBy() })
  .check("is walled in", { ...bothModes, points: 3, judge: judgeBy(notWalledIn) })
  .check("has all its floor connected", { ...bothModes, points: 5, judge: judgeBy(notConnected) })
  .check("has dead ends", { ...bothModes, points: 4, judge: judgeBy(tooFewDeadEnds) });
