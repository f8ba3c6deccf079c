import type { Objection } from "../../course/check.ts";
import type { Case } from "../../course/key.ts";
import type { AnyCheck, CheckPart } from "../../course/task.ts";
import { decode } from "../../sandbox/codec.ts";
import type { Session } from "../../sandbox/session.ts";
import { display, inWords, sameValue, shapeOf } from "../values.ts";
import { graderThrew, type Observed, observe, type RunError } from "./observe.ts";

/** What is wrong with one case. */
export type Verdict = RunError | ({ kind: "wrong" } & Partial<Objection>);

export interface CaseRun {
  case: Case;
  session: Session;
  seen?: Observed;
  /** Absent if the case passed. */
  verdict?: Verdict;
}

export type CheckRun = CaseRun & { check: CheckPart };

/** Runs one input through a check, and judges what came back. */
export function runCase(
  check: AnyCheck,
  testCase: Case,
  session: Session,
  beforeJudging?: () => void,
): CaseRun {
  const outcome = observe(session, testCase, (tools) =>
    check.run(session.module, decode(testCase.input), tools),
  );
  if (outcome.kind !== "seen") return { case: testCase, session, verdict: outcome };
  beforeJudging?.();
  const verdict = check.judge
    ? askJudge(check, testCase, outcome)
    : compare(outcome, decode(testCase.answer ?? "null"));
  return { case: testCase, session, seen: outcome, verdict };
}

function compare({ value, yieldedAt }: Observed, answer: unknown): Verdict | undefined {
  if (sameValue(value, answer)) return undefined;
  const at = yieldedAt
    ? (value as unknown[]).findIndex((item, index) => !sameValue(item, (answer as unknown[])[index]))
    : -1;
  return { kind: "wrong", at: at < 0 ? undefined : at };
}

export function askJudge(
  { judge }: AnyCheck,
  { input, recorded, shape }: Case,
  { value }: Observed,
): Verdict | undefined {
  try {
    const objection: unknown = judge?.(
      value,
      decode(input),
      recorded === undefined ? undefined : decode(recorded),
    );
    if (objection === undefined) return undefined;
    if (typeof objection === "string") return { kind: "wrong", message: objection };
    if (typeof (objection as Objection | null)?.message === "string")
      return { kind: "wrong", ...(objection as Objection) };
    throw new Error(
      `judge returned ${display(objection)}. Return nothing to accept an answer, or a message to refuse it.`,
    );
  } catch (error) {
    // A judge is written for the kind of value that the task asks for. With that kind, the fault is its own.
    if (error instanceof TypeError && shape !== undefined && shapeOf(value) !== shape) {
      return {
        kind: "wrong",
        message: `The answer is ${inWords(shapeOf(value))}, and has to be ${inWords(shape)}.`,
      };
    }
    return graderThrew(error);
  }
}
