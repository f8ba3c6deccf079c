import type { Advice } from "../../../analysis/notes.ts";
import type { Usage } from "../../../analysis/top-level/needs.ts";
import type { TaskKey } from "../../../course/key.ts";
import type { Problem } from "../../../report/report.ts";
import type { Program } from "../../../sandbox/protocol.ts";
import type { Failure } from "../../cases/failure.ts";
import type { ChecksRun } from "../../cases/run-checks.ts";
import { explain, explainPrivately } from "../../explain/failure.ts";
import { lossesOfRules, lossOfCase } from "../../explain/loss.ts";
import { chooseHint } from "../../hints/choose.ts";
import type { TaskResult } from "../../result.ts";
import type { Subject } from "../../subject.ts";
import { gradeSuites } from "../../suites/grade-suites.ts";
import { gradeRules } from "./grade-rules.ts";
import { explainLoading, lostExports } from "./loading.ts";
import { retryWithoutTryOuts, runAllChecks, usageOf } from "./run-task.ts";

/** Runs a task's suites, checks and rules on compiled code, and explains the first thing to fix. */
export async function gradeTask(original: Subject, program: Program, key: TaskKey): Promise<TaskResult> {
  const { task } = original;
  const suites = task.suitePart && (await gradeSuites(original, program, key));
  const checks = !suites || task.checks.length > 0 ? await gradeChecks(original, program, key) : undefined;
  const result = suites && checks ? merge(suites, checks) : ((suites ?? checks) as TaskResult);
  const { problem, used, firstStep, cleared } = result;
  if (!used || firstStep || problem?.code === "missing-export") return result;

  const subject = { ...original, files: { ...original.files, ...cleared } };
  const rules = await gradeRules(subject, result.passed, usageOf(subject, program, used));
  const isBroken = rules.problem?.code === "grader-error";
  return {
    ...result,
    problem: isBroken ? rules.problem : (problem ?? rules.problem),
    passed: { ...result.passed, ...rules.passed },
    findings: rules.findings,
    losses: [...(result.losses ?? []), ...lossesOfRules(rules.findings)],
    flags: rules.flags,
    failsPrivately: isBroken ? undefined : result.failsPrivately,
  };
}

/** The feedback is that of the one that fails, and of a public failure before a private one. */
function merge(suites: TaskResult, checks: TaskResult): TaskResult {
  const urgency = ({ problem, firstStep, failsPrivately }: TaskResult): number =>
    problem?.code === "grader-error" ? 3 : failsPrivately ? 1 : problem || firstStep ? 2 : 0;
  const shown = urgency(checks) > urgency(suites) ? checks : suites;
  const firstStep = suites.firstStep && checks.firstStep;
  return {
    ...shown,
    firstStep,
    problem: shown.problem ?? (shown.firstStep && { ...shown.firstStep, code: "todo-reached" }),
    passed: { ...suites.passed, ...checks.passed },
    shares: suites.shares,
    losses: [suites, checks].flatMap(({ losses = [] }) => losses),
    tests: suites.tests,
    used: [...(suites.used ?? []), ...(checks.used ?? [])],
  };
}

async function gradeChecks(original: Subject, program: Program, key: TaskKey): Promise<TaskResult> {
  const first = await runAllChecks(original, program, key);
  if ("unloadable" in first)
    return { passed: {}, problem: await explain(original, { verdict: first.unloadable }) };
  const loading = await explainLoading(
    original,
    usageOf(original, program, first.exportsUsed),
    first.loadFailures,
  );
  const { warnings: crashes, cause: loadProblem } = loading;
  if (first.failure && first.onlyReachedTodo) {
    const { failure, output } = first;
    return { passed: {}, firstStep: await pointAtTodo(original, failure), failure, crashes, output };
  }

  const { run, files: cleared, notes } = await retryWithoutTryOuts(original, program, first, key);
  const subject = { ...original, files: { ...original.files, ...cleared } };
  const { failure, exportsUsed: used } = run;
  const isPrivate = failure?.case?.private;
  const problem =
    failure && loadProblem && !failure.input && failure.verdict.kind !== "grader-threw"
      ? loadProblem
      : failure && (await explainWithHint(subject, usageOf(subject, program, used), failure, run, key));
  return {
    problem,
    passed: run.passed,
    losses: run.failures.map(lossOfCase),
    used,
    crashes,
    warnings: [...notes, ...(await lostExports(original, program, used))],
    output: run.output,
    cleared,
    failure: isPrivate ? undefined : failure,
    failsPrivately: isPrivate && !loadProblem && problem?.code !== "grader-error" ? true : undefined,
  };
}

async function explainWithHint(
  subject: Subject,
  usage: Usage,
  failure: Failure,
  run: ChecksRun,
  key: TaskKey,
): Promise<Problem> {
  if (failure.case?.private) return explainPrivately(subject, failure);
  const problem = await explain(subject, failure);
  if (problem.code === "grader-error" || problem.code === "missing-export") return problem;
  return {
    ...problem,
    ...(await chooseHint(subject, usage, problem, run, key)),
    fingerprint: run.fingerprint,
  };
}

async function pointAtTodo(subject: Subject, failure: Failure): Promise<Advice> {
  const { file, line, source } = await explain(subject, failure);
  const slip = await subject.workers.analyse("findSlip", subject.files, subject.entry);
  const message = `Open ${file}, and replace the line that says TODO with your own code.`;
  return { message, file, line, source, hint: slip?.message };
}
