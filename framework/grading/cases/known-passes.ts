// Most of a class gives the same replies to a case. A grader sees nothing but those, so it need judge them only once.

import type { Case } from "../../course/key.ts";
import type { CheckPart } from "../../course/task.ts";
import type { Engine } from "../../sandbox/engine.ts";
import { type CheckRun, runCase } from "./run-case.ts";
import type { SessionFactory } from "./session-factory.ts";

/** Runs that passed, by their case's seed. They hold on to their engine, so they have to go when it does. */
const passes = new WeakMap<Engine, Map<number, CheckRun>>();

/** The student's code always runs. If it replies as code that passed did, the result is that earlier run. */
export function runKnownCase(check: CheckPart, testCase: Case, sessions: SessionFactory): CheckRun {
  const bySeed = passes.get(sessions.engine) ?? new Map<number, CheckRun>();
  const known = bySeed.get(testCase.seed);
  const dialogue = known?.check === check && isSameCase(known.case, testCase) && known.session.dialogue;
  if (dialogue && sessions.repeats(dialogue, testCase.seed)) return known;
  const run = { check, ...runCase(check, testCase, sessions) };
  if (canBeShared(run)) passes.set(sessions.engine, bySeed.set(testCase.seed, run));
  return run;
}

/** A check of speed goes by the steps as well, and a check's `hint` could change an object that it is shown. */
function canBeShared({ check, verdict, session, seen }: CheckRun): boolean {
  return (
    !verdict && !!session.dialogue && !check.efficient && !(check.hint && typeof seen?.value === "object")
  );
}

function isSameCase(one: Case, other: Case): boolean {
  const fields = Object.keys(one) as (keyof Case)[];
  return fields.length === Object.keys(other).length && fields.every((field) => one[field] === other[field]);
}
