import { afterEach, beforeEach, expect, it, vi } from "vitest";
import type { Item, Oracle } from "../src/oracle.ts";

let oracle: Oracle;

beforeEach(async () => {
  vi.resetModules();
  oracle = (await import("../src/oracle.ts")).Oracle.getInstance();
});

afterEach(() => vi.restoreAllMocks());

/** Asks questions such as "gold3", while Math.random gives `coin`. The answers are Y and N. */
function ask(questions: string, coin: number): string {
  vi.spyOn(Math, "random").mockReturnValue(coin);
  const answerTo = (question: string): boolean =>
    oracle[question.slice(0, -1) as Item](Number(question.at(-1)));
  return questions
    .split(" ")
    .map((question) => (answerTo(question) ? "Y" : "N"))
    .join("");
}

const [YES, NO] = [0.1, 0.9];

it.each([
  ["weapon5 gold1 gold2 gold3 gold4 gold5", YES, "YYNYYY"],
  ["weapon5 orc1 orc2 orc3 orc4 orc5", YES, "YYYNYY"],
  ["weapon3 weapon2 weapon4 gold1", YES, "NYNN"],
  ["weapon2 gold1 gold2 gold1", YES, "YYYY"],
  ["gold2 gold1 gold1 gold2", NO, "YNYN"],
  ["gold2 gold2 gold1 gold2", NO, "YYNN"],
  ["orc1 gold1 gold1", YES, "YYN"],
  ["gold3 gold2 gold1 gold2", NO, "NYNN"],
  ["gold3 gold1 gold2 gold1", NO, "NNYN"],
  ["orc1 gold2", NO, "NY"],
  ["orc3 orc3 orc3 gold1 gold2", YES, "YYYYN"],
])("answers %s", (questions, coin, answers) => {
  expect(ask(questions, coin)).toBe(answers);
});

it("follows things that move", () => {
  oracle.place("gold", 1, false);
  oracle.place("orc", 3, true);
  expect(ask("weapon5 gold1 orc3", YES)).toBe("YNY");
});

it("is the only one", async () => {
  expect((await import("../src/oracle.ts")).Oracle.getInstance()).toBe(oracle);
});
