// The calls of a List as data, and what the brief says that each must give. Both list tasks use them.
import { type Objection, type Random, shrinkList, type Tools } from "mazegrade";
import type { List } from "../../solutions/patterns/src/types.ts";
import type { oneByOne } from "./fixtures.ts";

export type Addition = ["add", number] | ["addAll" | "addSet" | "addOneByOne", number[]];

/** `getOutside` is a `get` that has to throw. */
export type Reading = ["get" | "getOutside" | "indexOf", number] | ["size"] | ["toString"];

export function perform(
  list: List,
  call: Addition | Reading,
  code: { oneByOne: typeof oneByOne },
  tools: Tools,
): unknown {
  switch (call[0]) {
    case "add":
      return void list.add(call[1]);
    case "addAll":
      return void list.addAll(call[1]);
    case "addSet":
      return void list.addAll(new Set(call[1]));
    case "addOneByOne":
      return void list.addAll(code.oneByOne(call[1]));
    case "getOutside":
      return tools.outcome(() => list.get(call[1]));
    case "get":
    case "indexOf":
      return list[call[0]](call[1]);
    default:
      return list[call[0]]();
  }
}

/** The numbers that a step puts into a list, if it is an addition. */
export function addedBy([name, argument]: readonly [string, ...unknown[]]): number[] {
  if (name === "addSet") return [...new Set(argument as number[])];
  return name.startsWith("add") ? [argument as number | number[]].flat() : [];
}

/** What a list that shows `numbers` gives. Anything but a reading gives undefined. */
export function answerTo(
  [name, argument]: readonly [string, ...unknown[]],
  numbers: readonly number[],
): unknown {
  const answers: Record<string, unknown> = {
    get: numbers[argument as number],
    getOutside: "throws RangeError",
    indexOf: numbers.indexOf(argument as number),
    size: numbers.length,
    toString: numbers.join("-"),
  };
  return answers[name];
}

export function objectUnless(
  expected: unknown,
  result: unknown,
  numbers: readonly number[],
): Objection | undefined {
  if (isSame(expected, result)) return undefined;
  const message =
    numbers.length > 0
      ? `By now it should show the numbers ${numbers.join(", ")}.`
      : "The list is still empty.";
  return { message, expected: asThrow(expected) ?? JSON.stringify(expected), actual: asThrow(result) };
}

/** It looks into the result only as far as the right answer goes. An index that comes out as -0 is still 0. */
function isSame(expected: unknown, result: unknown): boolean {
  if (!Array.isArray(expected) || !Array.isArray(result)) return expected === result;
  return expected.length === result.length && expected.every((number, at) => number === result[at]);
}

function asThrow(value: unknown): string | undefined {
  return typeof value === "string" && value.startsWith("throws ") ? value : undefined;
}

/** Whether a `get` is inside a list of this size, and a `getOutside` outside it. */
export function fitsSize([name, index]: readonly [string, ...unknown[]], size: number): boolean {
  const isInside = Number(index) >= 0 && Number(index) < size;
  return name === "get" ? isInside : name !== "getOutside" || !isInside;
}

export function* simpler<Step extends readonly [string, ...unknown[]]>(step: Step): Generator<Step> {
  const [name, argument, ...rest] = step;
  const withArgument = (value: unknown): Step => [name, value, ...rest] as unknown as Step;
  if (name === "addSet" || name === "addOneByOne") yield ["addAll", argument] as unknown as Step;
  if (Array.isArray(argument)) yield* [...shrinkList(argument, smaller)].map(withArgument);
  else if (typeof argument === "number") yield* smaller(argument).map(withArgument);
}

function smaller(value: number): number[] {
  return [0, 1, 2, 10].filter((other) => other < Math.abs(value));
}

/** From a small range, so that numbers repeat. Some are negative, and some have two digits. */
export function anyNumber(random: Random): number {
  return random.int(-3, 14);
}

export function anyAddition(random: Random): Addition {
  if (random.chance(0.5)) return ["add", anyNumber(random)];
  return [
    random.pick(["addAll", "addAll", "addSet", "addOneByOne"] as const),
    random.array(random.int(0, 4), () => anyNumber(random)),
  ];
}

export function anyReading(random: Random, numbers: readonly number[]): Reading {
  const always: Reading[] = [["toString"], ["size"], ["indexOf", anyNumber(random)]];
  if (numbers.length === 0) return random.pick(always);
  return random.pick<Reading>([
    ...always,
    ["get", random.int(0, numbers.length - 1)],
    ["indexOf", random.pick(numbers)],
  ]);
}
