// Picks the boards on which the usual wrong searches go wrong. Run it with npx tsx after a change to BUGS.
import { writeFileSync } from "node:fs";
import { seededRandom } from "../../framework/course/random.ts";
import { floorOf, gap } from "../../graders/labyrinth/judging/cells.ts";
import { rubble } from "../../graders/labyrinth/judging/samples.ts";
import { beside, DIRECTIONS, Distances, isOpen } from "./src/distances.ts";
import type { Board, Direction, Position } from "./src/types.ts";

const HEAD = `// Written by solutions/labyrinth/pick-traps.ts. On each board, some of the usual wrong searches find too long a way
// from A to B, or none. A random board shows such a bug only once or twice in a hundred.
export const TRAPS = [`;

const CANDIDATES = 6000;

/** Each wrong search has to fail on this many of the boards, so that one which is written a little differently fails too. */
const CATCHES = 5;

interface Search {
  /** What it does with a cell that is already waiting, and is reached again. */
  again: "if better" | "always" | "never";
  rank(steps: number, cell: Position, goal: Position): number;
  name(cell: Position): string;
}

type Variant = Search & { order: Direction[]; tie: (typeof TIES)[number] };
type Trip = [board: Board, from: Position, to: Position];

const crow = (a: Position, b: Position): number => Math.hypot(a.row - b.row, a.column - b.column);

const A_STAR: Search = {
  again: "if better",
  rank: (steps, cell, goal) => steps + gap(cell, goal),
  name: ({ row, column }) => `${row},${column}`,
};

const BUGS: Partial<Search>[] = [
  { again: "always" },
  { again: "always", rank: (steps, cell, goal) => steps + crow(cell, goal) },
  { again: "never" },
  { rank: (_, cell, goal) => gap(cell, goal) },
  { rank: (steps, cell, goal) => steps + 1.5 * gap(cell, goal) },
  { rank: (steps, cell, goal) => steps + crow(cell, goal) ** 2 },
  { rank: (steps) => steps, name: ({ row, column }) => `${row}${column}` },
];

const TIES = ["oldest", "newest", "nearest"] as const;

function stepsFound({ again, rank, name, order, tie }: Variant, [board, from, to]: Trip): number {
  const start = { cell: from, steps: 0, isDone: false };
  const known = new Map([[name(from), start]]);
  const waiting = [start];
  const scoreOf = ({ cell, steps }: typeof start, at: number): number =>
    rank(steps, cell, to) + { oldest: at, newest: -at, nearest: gap(cell, to) }[tie] * 1e-6;
  while (waiting.length > 0) {
    const scores = waiting.map(scoreOf);
    const [best = start] = waiting.splice(scores.indexOf(Math.min(...scores)), 1);
    if (gap(best.cell, to) === 0) return best.steps;
    best.isDone = true;
    for (const cell of order.map((way) => beside(best.cell, way)).filter((next) => isOpen(board, next))) {
      const [old, steps] = [known.get(name(cell)), best.steps + 1];
      if (old && !old.isDone && (again === "always" || (again === "if better" && steps < old.steps)))
        old.steps = steps;
      if (!old)
        known.set(name(cell), waiting[waiting.push({ cell, steps, isDone: false }) - 1] as typeof start);
    }
  }
  return Infinity;
}

const random = seededRandom("traps");
const variants = BUGS.flatMap((bug) =>
  TIES.flatMap((tie) =>
    random.array(6, (): Variant => ({ ...A_STAR, ...bug, tie, order: random.shuffle(DIRECTIONS) })),
  ),
);
const candidates = random.array(CANDIDATES, () => {
  const board = rubble(random, random.int(5, 13), random.int(8, 14), random.int(20, 35) / 100);
  const from = random.pick(floorOf(board));
  const distances = new Distances(board, from);
  const to = random.pick(distances.reachable().slice(-20));
  const trip: Trip = [board, from, to];
  return { trip, caught: variants.filter((variant) => stepsFound(variant, trip) !== distances.to(to)) };
});

const wanted = new Map(variants.map((variant) => [variant, CATCHES]));
const worthOf = ({ caught }: (typeof candidates)[number]): number =>
  caught.filter((variant) => (wanted.get(variant) ?? 0) > 0).length;
const lines: string[] = [];
while (true) {
  const best = candidates.sort((a, b) => worthOf(a) - worthOf(b)).pop();
  if (!best || worthOf(best) === 0) break;
  for (const variant of best.caught) wanted.set(variant, (wanted.get(variant) ?? 0) - 1);
  const [board, from, to] = best.trip;
  const letterAt = (cell: Position): string | undefined =>
    ["A", "B"][[from, to].findIndex((end) => gap(cell, end) === 0)];
  lines.push(
    `  "${board.map((text, row) => Array.from(text, (cell, column) => letterAt({ row, column }) ?? cell).join("")).join(" ")}",`,
  );
}
writeFileSync(
  new URL("../../graders/labyrinth/judging/traps.ts", import.meta.url),
  [HEAD, ...lines, "];\n"].join("\n"),
);
console.log(
  `${lines.length} boards. Never caught: ${[...wanted.values()].filter((left) => left === CATCHES).length} of ${variants.length} searches.`,
);
