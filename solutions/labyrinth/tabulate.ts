// Writes the table that the judges read "far" from. Run it with npx tsx after a change to the sample boards.
import { writeFileSync } from "node:fs";
import { floorOf } from "../../graders/labyrinth/judging/cells.ts";
import { CONNECTED, POCKETED } from "../../graders/labyrinth/judging/samples.ts";
import { Distances } from "./src/distances.ts";
import type { Board, Position } from "./src/types.ts";

const HEAD = `// Written by solutions/labyrinth/tabulate.ts. Under each sample board, each floor cell has a line. It says of
// every floor cell whether that is near (~), far (.), farthest (!) or cut off (x), and then gives the most steps.
export const FAR_TABLE: Record<string, string[]> = {`;

function lineFor(board: Board, start: Position): string {
  const distances = new Distances(board, start);
  const all = floorOf(board).map((cell) => distances.to(cell));
  const most = Math.max(...all.filter(Number.isFinite));
  const symbols = all.map((steps) =>
    steps > most ? "x" : steps === most ? "!" : 2 * steps < most ? "~" : ".",
  );
  return `    "${symbols.join("")} ${most}",`;
}

const entries = [...CONNECTED, ...POCKETED].flatMap((board) => [
  `  "${board.join(" ")}": [`,
  ...floorOf(board).map((start) => lineFor(board, start)),
  "  ],",
]);
writeFileSync(
  new URL("../../graders/labyrinth/judging/far-table.ts", import.meta.url),
  [HEAD, ...entries, "};\n"].join("\n"),
);
