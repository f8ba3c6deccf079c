import type { Files } from "../analysis/files.ts";
import type { Advice } from "../analysis/notes.ts";
import type { ExplainedFailures } from "../analysis/top-level/failures.ts";
import type { Usage } from "../analysis/top-level/needs.ts";
import type { TaskKey } from "../course/key.ts";
import type { Note, Output, Problem, Status } from "../report/report.ts";
import type { Program } from "../sandbox/protocol.ts";
import type { Failure } from "./cases/failure.ts";
import type { ChecksRun } from "./cases/run-checks.ts";
import { type Explained, explain, graderError, type Subject } from "./explain.ts";
import { gradeRules } from "./grade-rules.ts";
import { chooseHint } from "./hints/choose.ts";
import { retryWithoutTryOuts, runAllChecks, usageOf } from "./run-task.ts";
import { unlessKilled } from "./workers.ts";

/** How one task came out, before points are counted. */
export interface TaskResult {
  status: Status;
  /** By check or rule. One that was not run is absent. */
  passed: Record<string, boolean>;
  /** For a part that did not pass, but earns a share of its points: that share, from 0 to 1. */
  shares?: Record<string, number>;
  problem?: Problem;
  /** What each broken rule found. */
  findings?: Record<string, Advice[]>;
  /** What the rules could not decide. */
  flags?: Note[];
  /** The top-level statements that failed. */
  crashes?: Note[];
  warnings?: Note[];
  output?: Output;
  failsPrivately?: true;
  /** The public case behind `problem`, so that it can be traced. */
  failure?: Failure;
  /** The files that were graded without their try-out lines, as they then were. */
  cleared?: Files;
}

const PRIVATE_STATUSES: Partial<Record<Failure["verdict"]["kind"], Status>> = {
  threw: "runtime-error",
  stopped: "limit-exceeded",
  "grader-threw": "grader-error",
};

/** Compiles a task's code, or says why it cannot be. */
export async function compile({ workers, files, entry }: Subject): Promise<{ program: Program } | Explained> {
  const build = await unlessKilled(workers.analyse("link", files, entry));
  if (build) return "error" in build ? { status: "syntax-error", problem: build.error } : build;
  return {
    status: "limit-exceeded",
    problem: { file: entry, message: "This code is too tangled for the compiler to read. Simplify it." },
  };
}

/** Runs a task's checks and rules on compiled code, and explains the first thing to mend. */
export async function gradeTask(written: Subject, program: Program, key: TaskKey): Promise<TaskResult> {
  const first = await runAllChecks(written, program, key);
  if ("unloadable" in first)
    return { passed: {}, ...(await explain(written, { verdict: first.unloadable })) };
  const { warnings: crashes, cause } = await explainLoading(written, program, first);
  if (first.untouched)
    return {
      ...(await notStarted(written, first.failure as Failure)),
      passed: {},
      crashes,
      output: first.output,
    };

  const { run, files: cleared, notes } = await retryWithoutTryOuts(written, program, first, key);
  const subject = { ...written, files: { ...written.files, ...cleared } };
  const { failure } = run;
  const isPrivate = failure?.case?.private;
  const explained: Explained | undefined =
    failure && cause && failure.verdict.kind !== "grader-threw"
      ? { status: "runtime-error", problem: cause }
      : failure && (await explainFailure(subject, usageOf(subject, program, run), failure, run, key));
  const rules = explained?.status === "missing" ? undefined : await gradeRules(subject, run.passed);
  const shown =
    rules?.explained?.status === "grader-error" ? rules.explained : (explained ?? rules?.explained);
  return {
    status: "passed",
    ...shown,
    passed: { ...run.passed, ...rules?.passed },
    findings: rules?.findings,
    flags: rules?.flags,
    crashes,
    warnings: [...notes, ...(await lostExports(written, program, run))],
    output: run.output,
    cleared,
    failure: isPrivate ? undefined : failure,
    failsPrivately: isPrivate && !cause && shown?.status !== "grader-error" ? true : undefined,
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
  return (await unlessKilled(explaining)) ?? none;
}

async function lostExports(
  { workers, task, files, entry }: Subject,
  program: Program,
  { exportsUsed }: ChecksRun,
): Promise<Note[]> {
  // The compiler writes a plain export like this, which spares asking it.
  const isExported = (name: string): boolean => !!program.modules[entry]?.code.includes(`exports.${name} = `);
  const doubtful = exportsUsed.filter((name) => !task.options.fixtures?.[name] && !isExported(name));
  if (doubtful.length === 0) return [];
  return (await unlessKilled(workers.analyse("lostExports", files, entry, doubtful))) ?? [];
}

async function explainFailure(
  subject: Subject,
  usage: Usage,
  failure: Failure,
  run: ChecksRun,
  key: TaskKey,
): Promise<Explained> {
  if (failure.case?.private) return concealed(subject, failure);
  const { status, problem } = await explain(subject, failure);
  if (status === "grader-error" || status === "missing") return { status, problem };
  return {
    status,
    problem: {
      ...problem,
      ...(await chooseHint(subject, usage, problem, run, key)),
      fingerprint: run.fingerprint,
    },
  };
}

/** Says nothing that the student's code had a hand in, since it could have put the input there. */
function concealed(subject: Subject, { verdict, check }: Failure): Explained {
  const status = PRIVATE_STATUSES[verdict.kind] ?? "failed";
  if (verdict.kind === "grader-threw")
    return graderError(subject, "it stopped on a private case.", verdict.stack, check);
  const message = `Your code passes the cases that you were given, but fails a further one of the check "${check}". It has to work for every input that the brief allows.`;
  return { status, problem: { message, check, file: subject.entry } };
}

async function notStarted(subject: Subject, failure: Failure): Promise<Explained & { failure: Failure }> {
  const { file, line, source } = (await explain(subject, failure)).problem;
  const slip = await unlessKilled(subject.workers.analyse("findSlip", subject.files, subject.entry));
  const message = `Open ${file}, and replace the line that says TODO with your own code.`;
  return { status: "not-started", problem: { message, file, line, source, hint: slip?.message }, failure };
}
