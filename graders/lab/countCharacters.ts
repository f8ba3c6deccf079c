import { defineTask, type Random } from "mazegrade";
import type * as Code from "../../solutions/lab/src/countCharacters.ts";

type Card = string[][];
type Cell = readonly [row: number, column: number];

const run = ({ countCharacters }: typeof Code, card: Card): number => countCharacters(card);

const SAMPLE = [
  "########",
  "#adfwhj#",
  "#jshuaw#",
  "#jawhhl#",
  "#oxihal#",
  "#uhwgta#",
  "#qrakkw#",
  "########",
];
const SAMPLE_CARD = SAMPLE.map((row) => [...row]);

const INNER = [1, 2, 3, 4, 5, 6].flatMap((row) => [1, 2, 3, 4, 5, 6].map((column): Cell => [row, column]));
const MIDDLE: Cell = [3, 4];

/** The inner cells that are `distance` king's moves from `centre`. */
function ring([row, column]: Cell, distance: number): Cell[] {
  return INNER.filter((cell) => Math.max(Math.abs(cell[0] - row), Math.abs(cell[1] - column)) === distance);
}

/** A card with `x` and `w` where they are asked for. Its other inner cells come from `filler`. */
function card(x: Cell, ws: readonly Cell[], filler = (): string => "o"): Card {
  const cells = Array.from({ length: 8 }, () => [..."########"]);
  const put = ([row, column]: Cell, letter: string): unknown => cells[row]?.splice(column, 1, letter);
  for (const cell of INNER) put(cell, filler());
  for (const cell of ws) put(cell, "w");
  put(x, "x");
  return cells;
}

const filler = (random: Random) => (): string => random.pick("abcdefghijklmnopqrstuvyz");

function randomCard(random: Random): Card {
  const share = random.pick([0.2, 0.5, 0.8]);
  const ws = INNER.filter(() => random.chance(share));
  return card(random.pick(INNER), ws, filler(random));
}

const AROUND = ring(MIDDLE, 1);

type Result = { input: Card; seen: number; passed: boolean };

const cellsWith = (cells: Card, letter: string): Cell[] =>
  INNER.filter(([row, column]) => cells[row]?.[column] === letter);

/** On which sides of the x a lone w makes the count come out as `misreading`, unless that is on all of them. */
function sidesMisread(results: Result[], misreading: number): string[] {
  const single = results.filter(
    ({ input }) => cellsWith(input, "w").length === 1 && cellsWith(input, "o").length > 30,
  );
  const misread = single.filter(({ passed, seen }) => !passed && seen === misreading);
  if (misread.length === single.length) return [];
  const sides = misread.flatMap(({ input }) =>
    cellsWith(input, "w").map(([row, column]) => {
      const vertical = ["above", "", "below"][Math.sign(row - MIDDLE[0]) + 1];
      const horizontal = ["left", "", "right"][Math.sign(column - MIDDLE[1]) + 1];
      return `${vertical} ${horizontal}`.trim();
    }),
  );
  return [...new Set(sides)];
}

function missedNeighbours(results: Result[]): string | undefined {
  const sides = sidesMisread(results, 0);
  return sides.length > 0 ? `Seen from the x, a w is missed when it lies: ${sides.join(", ")}.` : undefined;
}

function countedFromAfar(results: Result[]): string | undefined {
  const sides = sidesMisread(results, 1);
  return sides.length > 0
    ? `A w that is two cells from the x gets counted when it lies: ${sides.join(", ")}.`
    : undefined;
}

function missedPositions(results: Result[]): string | undefined {
  const missed = results.filter(({ passed }) => !passed).flatMap(({ input }) => cellsWith(input, "x"));
  const lines = ["row", "column"].flatMap((name, axis) =>
    [1, 2, 3, 4, 5, 6]
      .filter((at) => new Set(missed.filter((cell) => cell[axis] === at).map(String)).size === 6)
      .map((at) => ({ name, axis, at })),
  );
  const explains = missed.every((cell) => lines.some(({ axis, at }) => cell[axis] === at));
  if (!explains || lines.length > 4) return undefined;
  return `The count is wrong when the x is in ${lines.map(({ name, at }) => `${name} ${at}`).join(" or ")}, counting from 0.`;
}

export default defineTask<typeof Code>({
  file: "countCharacters.ts",
  title: "Validate the card",
  device: { kind: "card-reader", card: SAMPLE, centre: "x", highlight: "w", border: "#" },
})
  .check("looks at all eight neighbours", {
    inputs: [
      ...AROUND.map((cell) => card(MIDDLE, [cell])),
      ...[0, 2, 3, 4, 5, 6, 7, 8].map((amount) => card(MIDDLE, AROUND.slice(0, amount))),
    ],
    generate: (random) => card(MIDDLE, random.shuffle(AROUND).slice(0, random.int(2, 6)), filler(random)),
    count: 3,
    run,
    hint: missedNeighbours,
  })
  .check("counts only the w next to the x", {
    examples: [[SAMPLE_CARD, 2]],
    inputs: ring(MIDDLE, 2).map((cell) => card(MIDDLE, [cell])),
    generate: randomCard,
    run,
    hint: countedFromAfar,
  })
  .check("finds the x wherever it is", {
    inputs: INNER.map((x) => card(x, INNER)),
    generate: randomCard,
    count: 3,
    run,
    hint: missedPositions,
  })
  .check("reads each card by itself", {
    inputs: [[card(MIDDLE, AROUND.slice(0, 1)), card([5, 2], ring([5, 2], 1).slice(0, 3)), SAMPLE_CARD]],
    generate: (random) => random.array(2, () => randomCard(random)),
    count: 1,
    *run(code, cards: Card[]) {
      for (const next of cards) yield run(code, next);
    },
  });
