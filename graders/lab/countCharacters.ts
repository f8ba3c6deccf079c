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

function randomCard(random: Random): Card {
  const share = random.pick([0.2, 0.5, 0.8]);
  const ws = INNER.filter(() => random.chance(share));
  return card(random.pick(INNER), ws, () => random.pick("abcdefghijklmnopqrstuvyz"));
}

const AROUND = ring(MIDDLE, 1);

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
    run,
  })
  .check("counts only the w next to the x", {
    examples: [[SAMPLE_CARD, 2]],
    inputs: ring(MIDDLE, 2).map((cell) => card(MIDDLE, [cell])),
    generate: randomCard,
    run,
  })
  .check("finds the x wherever it is", { inputs: INNER.map((x) => card(x, ring(x, 1))), run })
  .check("reads each card by itself", {
    inputs: [[card(MIDDLE, AROUND.slice(0, 1)), card([5, 2], ring([5, 2], 1).slice(0, 3)), SAMPLE_CARD]],
    *run(code, cards: Card[]) {
      for (const next of cards) yield run(code, next);
    },
  });
