import type { Case } from "../../course/key.ts";
import type { Json, Output } from "../../report/report.ts";
import { decode } from "../../sandbox/codec.ts";
import { MAX_KEPT_OUTPUT } from "../../sandbox/limits.ts";
import type { Session } from "../../sandbox/session.ts";
import { asJson, display, errorIn } from "../values.ts";
import { describeMismatch } from "./mismatch.ts";
import type { CaseRun, Verdict } from "./run-case.ts";

/** A failed case, in a form that can leave the worker. */
export interface Failure {
  verdict: Verdict;
  /** Absent if no check was running. */
  check?: string;
  case?: Case;
  call?: string;
  args?: Json[];
  actual?: string;
  /** The error that the case asks for, where the code crashed instead. */
  expectedError?: string;
}

const MOST_LINES_BEFORE = 3;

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
    const partOf = (value: unknown): unknown => (at === undefined ? value : (value as unknown[])[at]);
    const { answer } = testCase;
    const objection =
      answer === undefined ? verdict : describeMismatch(partOf(seen.value), partOf(decode(answer)));
    failure.verdict = { ...verdict, ...objection };
    failure.actual = objection.actual ?? display(partOf(seen.value));
  } else if (verdict?.kind === "unusable" && last && !session.owns(last.result)) {
    failure.actual = transcript.show(last.result);
  } else if (verdict?.kind === "threw" && verdict.thrown.isCrash && testCase.answer !== undefined) {
    const answer = decode(testCase.answer);
    if (errorIn(answer)) failure.expectedError = display(answer);
  }
  return failure;
}

/** What loading printed and then what the case did, for which loading leaves room. */
export function printedBy({ loading, printed: own }: Session): string | undefined {
  const lines = (loading?.printed ?? "").split(/(?<=\n)/);
  const isInTheWay = own !== "" && lines.length > MOST_LINES_BEFORE;
  const printed = (isInTheWay ? [...lines.slice(0, MOST_LINES_BEFORE - 1), "...\n"] : lines).join("") + own;
  if (printed === "") return undefined;
  return printed.length > MAX_KEPT_OUTPUT
    ? `${printed.slice(0, MAX_KEPT_OUTPUT)}...`
    : printed.replace(/\n$/, "");
}

export function outputOf(session: Session): Output | undefined {
  const text = printedBy(session);
  const call = session.printed === "" ? undefined : session.transcript.toCode() || undefined;
  return text === undefined ? undefined : { text, call };
}
