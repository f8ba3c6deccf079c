import type { Advice } from "../analysis/notes.ts";
import { messageOf } from "../base/fault.ts";
import type { TaskKey } from "../course/key.ts";
import type { Note, Output, Problem, Status } from "../report/report.ts";
import type { Program } from "../sandbox/protocol.ts";
import type { Failure } from "./cases/failure.ts";
import type { ChecksRun } from "./cases/run-checks.ts";
import { type Explained, explain, graderError, type Subject } from "./explain.ts";
import { chooseHint } from "./hints/choose.ts";
import type { Unloadable } from "./sandbox-worker.ts";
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
  warnings?: Note[];
  output?: Output;
  failsPrivately?: true;
  /** The public case behind `problem`, so that it can be traced. */
  failure?: Failure;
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
export async function gradeTask(subject: Subject, program: Program, key: TaskKey): Promise<TaskResult> {
  const { workers, task, files, entry } = subject;
  const run = await runAllChecks(subject, program, key);
  if ("unloadable" in run) return { passed: {}, ...(await explain(subject, { verdict: run.unloadable })) };
  const { passed, failure, output } = run;
  if (run.untouched) return { ...(await notStarted(subject, failure as Failure)), passed: {}, output };

  // The compiler writes a plain export like this, which spares asking it.
  const isExported = (name: string): boolean => !!program.modules[entry]?.code.includes(`exports.${name} = `);
  const doubtful = run.exportsUsed.filter((name) => !task.options.fixtures?.[name] && !isExported(name));
  const warnings =
    doubtful.length > 0 ? await unlessKilled(workers.analyse("lostExports", files, entry, doubtful)) : [];
  const findings: Record<string, Advice[]> = {};
  let explained = failure && (await explainFailure(subject, failure, run, key));
  for (const { name, needs } of explained?.status === "missing" ? [] : task.rules) {
    if (needs !== undefined && !passed[needs]) continue;
    try {
      const found = await workers.analyse("applyRule", files, entry, task.id, name);
      passed[name] = found.length === 0;
      if (found[0]) explained ??= { status: "failed", problem: { ...found[0], check: name } };
      if (found[0]) findings[name] = found;
    } catch (error) {
      explained = graderError(subject, messageOf(error), (error as Error).stack, name);
    }
  }
  const isPrivate = failure?.case?.private;
  return {
    status: "passed",
    ...explained,
    passed,
    findings,
    warnings,
    output,
    failure: isPrivate ? undefined : failure,
    failsPrivately: isPrivate && explained?.status !== "grader-error" ? true : undefined,
  };
}

/** A limit ends a task's public cases. A check that had passed its own still gets to earn its points in private. */
async function runAllChecks(
  { workers, task }: Subject,
  program: Program,
  { cases }: TaskKey,
): Promise<ChecksRun | Unloadable> {
  const run = await workers.run(task, program, "runChecks", cases, {});
  if ("unloadable" in run) return run;
  while (Object.keys(run.owed).length > 0 && run.failure?.verdict.kind !== "grader-threw") {
    const rest = await workers.run(task, program, "runChecks", run.owed, {});
    if ("unloadable" in rest) break;
    for (const name of Object.keys(run.owed)) {
      if (name in rest.passed) run.passed[name] = rest.passed[name] as boolean;
    }
    run.owed = rest.owed;
    if (rest.failure?.verdict.kind === "grader-threw") run.failure = rest.failure;
  }
  return run;
}

async function explainFailure(
  subject: Subject,
  failure: Failure,
  run: ChecksRun,
  key: TaskKey,
): Promise<Explained> {
  if (failure.case?.private) return concealed(subject, failure);
  const { status, problem } = await explain(subject, failure);
  if (status === "grader-error" || status === "missing") return { status, problem };
  return {
    status,
    problem: { ...problem, ...(await chooseHint(subject, problem, run, key)), fingerprint: run.fingerprint },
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
