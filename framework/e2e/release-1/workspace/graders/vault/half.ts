import {
  type Check,
  type Device,
  defineTask,
  type Mark,
  type Objection,
  type Picture,
  type Random,
  type Seen,
  shrinkList,
  type TaskOptions,
  type Tools,
} from "mazegrade";
import type * as Solution from "../../solutions/vault/src/half.ts";

type Code = typeof Solution;

const device: Device = { kind: "printer", name: "Halver", label: "Coins", example: 8 };
const options: TaskOptions = {
  file: "half.ts",
  id: "half",
  title: "Share the coins",
  points: 30,
  row: "code",
  device,
  limits: { steps: 500_000, seconds: 2 },
};

function word(random: Random, size: number): string[] {
  const letters = random.shuffle([...random.word(size, "abc"), random.pick("xyz")]);
  return random.chance(random.next()) ? letters : random.array(size + 1, (at) => letters[at] ?? "");
}

function judge(seen: Seen<string[]>, letters: string[]): Objection | undefined {
  if (seen.join("") === letters.slice(0, letters.length >> 1).join("")) return undefined;
  const mark: Mark = { symbol: "^", label: "the middle", cells: [{ row: 0, column: letters.length >> 1 }] };
  const picture: Picture = { rows: [letters.join("")], marks: [mark] };
  return {
    message: "Stop at the middle.",
    expected: "the first half",
    actual: seen.join(""),
    picture,
    hint: "Round down.",
  };
}

const halves: Check<Code, number, number | string> = {
  examples: [
    [8, 4],
    [-1, "throws RangeError"],
  ],
  inputs: [0, 1, 7],
  generate: (random, size) => random.int(2, size * 10),
  count: 8,
  points: 12,
  run: ({ half }, coins, { outcome }: Tools) => outcome(() => half(coins)),
  hint: (results) =>
    results.some(({ input, seen, passed }) => !passed && seen === input) ? "Nothing is shared." : undefined,
};

export default defineTask<Code>(options)
  .check("halves a number", halves)
  .check("halves a list", {
    generate: word,
    count: 6,
    run: ({ front }, letters: string[]) => front(letters),
    judge,
    shrink: (letters) => shrinkList(letters),
  })
  .check("halves later", {
    inputs: [2, 10, 11],
    run: ({ later }, coins: number, { settle }) => settle(later(coins)),
    record: (seen) => seen,
    judge: (seen, _, recorded) => (seen === recorded ? undefined : "That is not half."),
  });
