// Puts a suite's first failing test into words. A second run, with probes in the suite, finds the call that it made.
import { isTodo } from "../../base/todo.ts";
import { clip, count } from "../../base/words.ts";
import type { SuiteKey } from "../../course/key.ts";
import type { Json, Problem } from "../../report/report.ts";
import type { Thrown } from "../../sandbox/protocol.ts";
import { type ShownCall, type TestOutcome, WHOLE_MODULE } from "../../sandbox/vitest/protocol.ts";
import type { TestTarget } from "../cases/attempt.ts";
import { emptyRun, type FileRun } from "../cases/test-run.ts";
import { explain } from "../explain/failure.ts";
import { type Diagnosis, diagnoseAnswers } from "../hints/diagnose.ts";
import type { Subject } from "../subject.ts";
import { isSmallTree } from "../values.ts";
import { outcomesOf, runSuite } from "./run-suite.ts";

/** A second run of a test that did not finish only has to get as far as the call that does not end. */
const TO_THE_CALL = { steps: 50_000, seconds: 2 };

interface Explained {
  problem: Problem;
  diagnosis?: Diagnosis;
  target?: TestTarget;
  printed?: string;
  /** What the student's code threw, if that is why the test failed. */
  thrown?: Thrown;
}

type Failed = FileRun & { suite: SuiteKey; problem?: Problem };
type TestError = NonNullable<TestOutcome["error"]>;

export function isStubError({ message }: Thrown, { stubErrors }: SuiteKey): boolean {
  return isTodo(message) || stubErrors.includes(message);
}

export async function explainSuite(subject: Subject, run: Failed): Promise<Explained> {
  const { suite, stopped, exports } = run;
  if (run.problem) return { problem: run.problem };
  const [wanted] = exports?.missing ?? [];
  if (wanted !== undefined)
    return { problem: await explainMissing(subject, wanted, exports?.declared ?? []) };
  const ran = run.outcomes.filter(({ steps }) => steps !== undefined);
  const failures = outcomesOf(suite, run).filter((outcome) => outcome && outcome.status !== "passed");
  // With none, a hook or the file's own top level failed, and its tests did not run.
  const failure = stopped
    ? undefined
    : (failures[0] ?? run.outcomes.find(({ status }) => status === "failed"));
  const name = stopped?.name ?? failure?.name ?? "";
  const number = stopped
    ? ran.length
    : ran.findIndex((outcome) => outcome.name === name && (outcome.error || !failure?.error));
  const isTest = name !== "" && number >= 0;
  const again = {
    ...emptyRun(),
    ...(isTest &&
      (await runSuite(subject, suite, {
        focus: { test: number, isEndless: !!stopped },
        ...(stopped && TO_THE_CALL),
      }))),
  };
  const call = again.stopped?.call ?? again.outcomes.filter(({ steps }) => steps !== undefined)[number]?.call;
  const target = isTest ? { suite, test: number, from: call?.first ?? 0 } : undefined;
  const shown = {
    check: name || undefined,
    call: call?.code,
    args: call?.args as Json[] | undefined,
    file: subject.entry,
  };
  const opening = isTest ? `The test "${clip(name, 150)}"` : "The tests";

  if (stopped) {
    const verdict = { kind: "stopped", limit: stopped.limit, stack: stopped.stack ?? "" } as const;
    const problem = await explain(subject, { verdict }, target);
    return {
      target,
      printed: run.printed,
      problem: { ...problem, ...shown, message: `${opening} did not finish. ${problem.message}` },
    };
  }
  const error = call?.throwing?.crash ?? failure?.error;
  const others =
    failures.length > 1
      ? ` So ${failures.length > 2 ? `do ${count(failures.length - 1, "other")}` : "does one other"}.`
      : "";
  const verdict = isTest ? `${opening} fails.${others}` : `${opening} could not start.`;
  const reason = error ? await explainError(subject, suite, error, call, target) : NOTHING_CHECKED;
  const isOwn = reason.line !== undefined;
  return {
    target,
    printed: failure?.printed ?? run.printed,
    thrown: isOwn ? error : undefined,
    diagnosis: diagnosisOf(again, ran),
    problem: {
      ...reason,
      ...shown,
      file: reason.file ?? subject.entry,
      message: `${verdict} ${reason.message}`.trim(),
    },
  };
}

const NOTHING_CHECKED: Problem = {
  code: "failing-test",
  message: "It ended before it had checked anything.",
};

async function explainError(
  subject: Subject,
  suite: SuiteKey,
  error: TestError,
  call: ShownCall | undefined,
  target?: TestTarget,
): Promise<Problem> {
  const { workers, files } = subject;
  const code = "failing-test";
  if (call?.throwing && !call.throwing.crash)
    return { code, message: "", expected: call.throwing.expected, actual: call.throwing.actual };
  const { name, message, stack, expected, actual, where = "" } = error;
  const isAssertion = name === "AssertionError";
  if (isAssertion && call?.isJudged && expected !== undefined)
    return { code, message: where, expected, actual };
  if (name === "InternalError" && message === "stack overflow")
    return explain(subject, { verdict: { kind: "stopped", limit: "stack", stack } });
  const isOwn = error.type === "value" || (await workers.analyse("frames", files, stack))?.length;
  if (isOwn && !isAssertion) {
    const thrown = isStubError(error, suite) ? { ...error, message: "TODO" } : error;
    return explain(subject, { verdict: { kind: "threw", thrown } }, target);
  }
  const sources = Object.fromEntries(Object.entries(suite.files).map(([path, { text }]) => [path, text]));
  const statement = await workers.analyse("failingStatement", sources, stack);
  const place = statement ? `It stops at: ${statement}\n` : "";
  if (isAssertion && expected !== undefined) return { code, message: `${place}${where}`, expected, actual };
  const said = clip(
    message
      .replace(" // Object.is equality", "")
      .replace(/\s*\n\s*/g, " ")
      .replace(/\.$/, ""),
    300,
  );
  const cause = error.isCrash
    ? `It cannot go on with what your code gave it (${said}).`
    : /^expected/.test(said)
      ? `It ${said}.`
      : `It says: ${said}.`;
  return {
    code,
    message: place + cause,
    hint: error.isCrash
      ? "Compare the names of your functions, methods and fields with those in that line, and check what each returns."
      : undefined,
  };
}

async function explainMissing(subject: Subject, wanted: string, names: string[]): Promise<Problem> {
  const { entry } = subject;
  if (wanted !== WHOLE_MODULE && wanted !== "default")
    return explain(subject, { verdict: { kind: "missing", wanted, found: names } });
  const line = `${wanted === "default" ? "export default" : "module.exports ="} ${names[0] ?? "yourFunction"};`;
  return {
    code: "missing-export",
    file: entry,
    message: `The tests take the one thing that ${entry} exports, and it does not export it in that way.`,
    hint: `End the file with ${line}`,
  };
}

/** Only the calls of the function that went wrong are evidence about it. */
function diagnosisOf({ comparisons }: FileRun, outcomes: readonly TestOutcome[]): Diagnosis | undefined {
  const name = comparisons.find(({ passed }) => !passed)?.name;
  const own = comparisons.filter((one) => one.name === name);
  const wrong = own.filter(({ passed }) => !passed);
  // A claim about every wrong answer needs every failure to be one of these.
  const isComplete = wrong.length >= outcomes.filter(({ error }) => error?.expected !== undefined).length;
  const threw = outcomes.some(({ error }) => error && error.name !== "AssertionError");
  if (!isComplete || threw || wrong.length === 0 || !own.every(({ actual }) => isSmallTree(actual)))
    return undefined;
  return diagnoseAnswers({ right: own.filter(({ passed }) => passed), wrong, threw: [] });
}
