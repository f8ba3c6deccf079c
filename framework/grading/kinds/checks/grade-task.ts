import type { Advice } from "../../../analysis/notes.ts";
import type { ExplainedFailures } from "../../../analysis/top-level/failures.ts";
import type { Usage } from "../../../analysis/top-level/needs.ts";
import type { TaskKey } from "../../../course/key.ts";
import type { Note, Problem } from "../../../report/report.ts";
import type { Program } from "../../../sandbox/protocol.ts";
import type { Failure } from "../../cases/failure.ts";
import type { ChecksRun } from "../../cases/run-checks.ts";
import { explain, explainPrivately } from "../../explain/failure.ts";
import { chooseHint } from "../../hints/choose.ts";
import type { TaskResult } from "../../result.ts";
import type { Subject } from "../../subject.ts";
import { gradeRules } from "./grade-rules.ts";
import { retryWithoutTryOuts, runAllChecks, usageOf } from "./run-task.ts";

/** Runs a task's checks and rules on compiled code, and explains the first thing to fix. */
export async function gradeTask(original: Subject, program: Program, key: TaskKey): Promise<TaskResult> {
  const first = await runAllChecks(original, program, key);
  if ("unloadable" in first)
    return { passed: {}, problem: await explain(original, { verdict: first.unloadable }) };
  const { warnings: crashes, cause: loadProblem } = await explainLoading(original, program, first);
  if (first.failure && first.onlyReachedTodo) {
    const { failure, output } = first;
    return { passed: {}, firstStep: await pointAtTodo(original, failure), failure, crashes, output };
  }

  const { run, files: cleared, notes } = await retryWithoutTryOuts(original, program, first, key);
  const subject = { ...original, files: { ...original.files, ...cleared } };
  const { failure } = run;
  const isPrivate = failure?.case?.private;
  const checkProblem =
    failure && loadProblem && !failure.input && failure.verdict.kind !== "grader-threw"
      ? loadProblem
      : failure && (await explainWithHint(subject, usageOf(subject, program, run), failure, run, key));
  const rules =
    checkProblem?.code === "missing-export"
      ? undefined
      : await gradeRules(subject, run.passed, usageOf(subject, program, run));
  const problem = rules?.problem?.code === "grader-error" ? rules.problem : (checkProblem ?? rules?.problem);
  return {
    problem,
    passed: { ...run.passed, ...rules?.passed },
    findings: rules?.findings,
    flags: rules?.flags,
    crashes,
    warnings: [...notes, ...(await lostExports(original, program, run))],
    output: run.output,
    cleared,
    failure: isPrivate ? undefined : failure,
    failsPrivately: isPrivate && !loadProblem && problem?.code !== "grader-error" ? true : undefined,
  };
}

async function explainLoading(
  subject: Subject,
  program: Program,
  run: ChecksRun,
): Promise<ExplainedFailures> {
  const none = { warnings: [] };
  if (run.loadFailures.length === 0) return none;
  const explaining = subject.workers.analyse(
    "explainLoadFailures",
    usageOf(subject, program, run),
    run.loadFailures,
  );
  const explained = (await explaining) ?? none;
  // The program is meant to read its input as it loads, and its own checks find what else goes wrong.
  return subject.task.hasProgram ? { ...explained, warnings: [] } : explained;
}

async function lostExports(
  { workers, task, files, entry, stub }: Subject,
  program: Program,
  { exportsUsed }: ChecksRun,
): Promise<Note[]> {
  // The compiler writes a plain export like this, which spares asking it.
  const isExported = (name: string): boolean => !!program.modules[entry]?.code.includes(`exports.${name} = `);
  const doubtful = exportsUsed.filter((name) => !task.options.fixtures?.[name] && !isExported(name));
  if (doubtful.length === 0) return [];
  return (await workers.analyse("lostExports", files, entry, doubtful, /\bexports\b/.test(stub ?? ""))) ?? [];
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
