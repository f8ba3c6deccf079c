import { expect, test } from "vitest";
import { defineTask, defineTestTask, qualityRules, shrinkList, varies } from "../index.ts";
import { findCourseError } from "./validate.ts";

test("varies draws until two results differ, and gives a right program a fair number of tries", () => {
  let draws = 0;
  expect([varies(() => [++draws > 2], 0.5), draws]).toEqual([true, 3]);
  draws = 0;
  expect(varies(() => [++draws > 0], 0.9)).toBe(false);
  expect(0.9 ** (draws - 1)).toBeLessThanOrEqual(1e-9);
  expect(() => varies(() => 1, 1)).toThrow("between 0 and 1");
});

test("shrinkList cuts the most first, and then simplifies", () => {
  expect([...shrinkList([5, 0], (item) => (item ? [0] : []))]).toEqual([[], [5], [0], [0, 0]]);
});

const task = (row?) =>
  defineTask({ file: "a.ts", title: "A", row }).check("works", { inputs: [1], run: () => 1 });

test.each([
  [{ tasks: [task().rule("shape", { needs: "wroks", inspect: () => [] })] }, 'needs the check "wroks"'],
  [
    { tasks: [defineTestTask({ title: "T" }).rule("shape", { inspect: () => [] })] },
    "takes no checks or rules",
  ],
  [
    { tasks: [task("q")], rubric: { rows: [{ id: "q", title: "Q", points: 20, rules: qualityRules() }] } },
    "takes its score from its rules",
  ],
])("a course with error %# is refused", (course, words) => {
  expect(findCourseError({ title: "C", ...course }).reason).toContain(words);
});
