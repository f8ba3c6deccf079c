import { expect, it, vi } from "vitest";
import { front, half, later } from "../src/half.ts";
import { roll } from "../src/roll.ts";
import { Stack } from "../src/stack.ts";

it("halves", async () => {
  expect([half(0), half(7), await later(8), front(["a", "b", "c"])]).toEqual([0, 3, 4, ["a"]]);
  expect(() => half(-1)).toThrow(RangeError);
});

it("stacks", () => {
  const stack = new Stack();
  stack.put(1);
  expect(stack.take()).toBe(1);
});

it("rolls", () => {
  vi.spyOn(Math, "random").mockReturnValue(0.5);
  expect(roll(6)).toBe(4);
});
