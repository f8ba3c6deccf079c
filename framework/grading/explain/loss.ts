// Failures in brief. Unlike `explain`, these run nothing again, so every failed check can have one.
import type { Advice } from "../../analysis/notes.ts";
import type { Problem } from "../../report/report.ts";
import type { TestOutcome } from "../../sandbox/vitest/protocol.ts";
import type { Failure } from "../cases/failure.ts";
import type { Verdict } from "../cases/run-case.ts";
import type { Loss } from "../result.ts";

export function lossOfCase({
  verdict,
  check = "",
  case: testCase,
  call,
  input,
  actual,
  shown,
}: Failure): Loss {
  return { ...reasonOf(verdict), check, call, input, actual, ...shown, isPrivate: testCase?.private };
}

export function lossOfTest(name: string, outcome: TestOutcome | undefined, isPrivate?: true): Loss {
  const { message = "It did not finish.", expected, actual } = outcome?.error ?? {};
  return { code: "failing-test", check: name, message, expected, actual, isPrivate };
}

export function lossesOfRules(findings: Record<string, Advice[]>): Loss[] {
  return Object.entries(findings).flatMap(([check, found]) =>
    found.map((finding) => ({ code: "broken-rule", ...finding, check })),
  );
}

function reasonOf(verdict: Verdict): Problem {
  switch (verdict.kind) {
    case "wrong": {
      const { message, expected, picture } = verdict;
      const code = message === undefined ? "wrong-answer" : "rejected-answer";
      return { code, message: message ?? "This gives the wrong answer.", expected, picture };
    }
    case "threw":
      return {
        code: "uncaught-error",
        message: `It stops with ${verdict.thrown.name}: ${verdict.thrown.message}`,
      };
    case "stopped":
      return { code: "steps-limit", message: `It passes the limit on ${verdict.limit}.` };
    case "too-slow":
      return { code: "too-slow", message: "The answer is right, but takes too many steps." };
    case "missing":
      return { code: "missing-export", message: `The file must export ${verdict.wanted}.` };
    default:
      return { code: "rejected-answer", message: `The check could not go on: ${verdict.reason}` };
  }
}
