// Most of a class gives the same replies to a case. A grader sees nothing but those, so it need judge them only once.
import type { Case } from "../../course/key.ts";
import type { CheckPart } from "../../course/task.ts";
import { type CheckRun, runCase } from "./run-case.ts";
import type { SessionFactory } from "./session-factory.ts";

/** For each check, a run that passed, by its case's seed. */
const passes = new WeakMap<CheckPart, Map<number, CheckRun>>();

/** The student's code always runs. If it replies as code that passed did, the result is that earlier run. */
export function runKnownCase(check: CheckPart, testCase: Case, sessions: SessionFactory): CheckRun {
  const bySeed = passes.get(check) ?? new Map<number, CheckRun>();
  const known = bySeed.get(testCase.seed);
  const dialogue = known && isSameCase(known.case, testCase) ? known.session.dialogue : undefined;
  if (known && dialogue && sessions.repeats(dialogue, testCase.seed)) return known;
  const run = { check, ...runCase(check, testCase, sessions) };
  // A check of speed goes by the steps as well.
  if (!run.verdict && run.session.dialogue && !check.efficient)
    passes.set(check, bySeed.set(testCase.seed, run));
  return run;
}

function isSameCase(one: Case, other: Case): boolean {
  const fields = Object.keys(one) as (keyof Case)[];
  return fields.length === Object.keys(other).length && fields.every((field) => one[field] === other[field]);
}
