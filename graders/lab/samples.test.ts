import { runInNewContext } from "node:vm";
import { transformSync } from "esbuild";
import { expect, test } from "vitest";
import { TypedFiles } from "../../framework/analysis/project.ts";
import { findSlip } from "../../framework/analysis/slips/find.ts";
import { useCourse } from "../../framework/e2e/courses.ts";
import { display } from "../../framework/grading/values.ts";
import { SAMPLES } from "./fixtures/samples.ts";

const lab = useCourse("lab");
const right = SAMPLES.filter(({ kind }) => kind === "right");
const wrong = SAMPLES.filter(({ kind }) => kind === "wrong");

test.each(right)("a right $task passes: $about", async ({ task, code }) => {
  expect(await lab.gradeTask(task, code)).toMatchObject({ status: "passed", score: 20 });
});

test("no right program is accused of a slip", () => {
  const typed = new TypedFiles();
  expect(right.length).toBeGreaterThanOrEqual(30);
  expect(right.flatMap(({ code }) => findSlip(typed.use({ "src/a.ts": code }), "src/a.ts") ?? [])).toEqual(
    [],
  );
});

test("every wrong program fails, with the hint that was judged true of it", async () => {
  const lines = [];
  for (const { task, about, code } of wrong) {
    const { status, problem } = await lab.gradeTask(task, code);
    expect(status, about).not.toBe("passed");
    lines.push(`${task}: ${about}\n  ${status}: ${problem?.hint ?? "(no hint)"}\n`);
  }
  await expect(lines.join("")).toMatchFileSnapshot("fixtures/hints.snap");
});

test("a wrong answer is the one that Node gives too, and tracing does not change it", async () => {
  let compared = 0;
  for (const { task, code, about } of wrong) {
    const { status, problem } = await lab.gradeTask(task, code);
    if (status !== "failed") continue;
    const script = `${transformSync(code, { loader: "ts", format: "cjs" }).code}\n${problem!.call}`;
    const inNode = runInNewContext(`"use strict";${script}`, { module: {}, console: { log() {} } });
    expect(display(inNode), about).toBe(problem!.actual);
    const { steps, truncated } = await lab.grader().trace(lab.submit({ [`src/${task}.ts`]: code }), task);
    const last = steps.at(-1)!;
    if (!truncated && inNode !== undefined && problem!.actual!.length < 40)
      expect(last.result, about).toBe(problem!.actual);
    compared++;
  }
  expect(compared).toBeGreaterThan(60);
});
