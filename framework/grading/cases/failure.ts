import type { Case } from "../../course/key.ts";
import type { Json, Output } from "../../report/report.ts";
import { MAX_KEPT_OUTPUT } from "../../sandbox/limits.ts";
import type { Session } from "../../sandbox/session.ts";
import { asJson, display } from "../values.ts";
import type { CaseRun, Verdict } from "./run-case.ts";

/** A failed case, in a form that can leave the worker. */
export interface Failure {
  verdict: Verdict;
  /** Absent when the code could not even be compiled. */
  check?: string;
  case?: Case;
  call?: string;
  args?: Json[];
  actual?: string;
}

export function failureOf(check: string, { case: testCase, session, seen, verdict }: CaseRun): Failure {
  const { transcript } = session;
  const at = verdict?.kind === "wrong" ? verdict.at : undefined;
  const length = (at !== undefined && seen?.yieldedAt?.[at]) || transcript.length;
  const failure: Failure = {
    verdict: verdict as Verdict,
    check,
    case: testCase,
    call: transcript.toCode(length) || undefined,
    args: asJson(transcript.directCall(length - 1)?.args) as Json[] | undefined,
  };
  const last = transcript.at(-1);
  if (verdict?.kind === "wrong" && seen) {
    failure.actual = verdict.actual ?? display(at === undefined ? seen.value : (seen.value as unknown[])[at]);
  } else if (verdict?.kind === "unusable" && last && !session.owns(last.result)) {
    failure.actual = transcript.show(last.result);
  }
  return failure;
}

export function printedBy({ printed }: Session): string | undefined {
  if (printed === "") return undefined;
  return printed.length > MAX_KEPT_OUTPUT
    ? `${printed.slice(0, MAX_KEPT_OUTPUT)}...`
    : printed.replace(/\n$/, "");
}

export function outputOf(session: Session): Output | undefined {
  const text = printedBy(session);
  return text === undefined ? undefined : { text, call: session.transcript.toCode() || undefined };
}
