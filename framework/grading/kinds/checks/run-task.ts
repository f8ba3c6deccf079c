import QuickLRU from "quick-lru";
import type { Cleared, Usage } from "../../../analysis/top-level/needs.ts";
import type { TaskKey } from "../../../course/key.ts";
import type { Program } from "../../../sandbox/protocol.ts";
import type { ChecksRun } from "../../cases/run-checks.ts";
import type { Unloadable } from "../../sandbox-worker.ts";
import type { Subject } from "../../subject.ts";

/** A run of a task's checks, and what was left out of the code for it. */
interface TaskRun extends Cleared {
  run: ChecksRun;
}

export function usageOf({ files, entry }: Subject, { modules }: Program, used: readonly string[]): Usage {
  return { files, entry, paths: Object.keys(modules), used };
}

/** The latest runs of each task, by their compiled code, which has no types, comments or layout. */
const knownRuns = new WeakMap<TaskKey, QuickLRU<string, ChecksRun | Unloadable>>();
const KNOWN_RUNS = { maxSize: 50, characters: 10_000 };

/** Many in a class write a short task in the same way, and those share one run. */
export async function runAllChecks(
  subject: Subject,
  program: Program,
  key: TaskKey,
): Promise<ChecksRun | Unloadable> {
  const runs = knownRuns.get(key) ?? new QuickLRU({ maxSize: KNOWN_RUNS.maxSize });
  knownRuns.set(key, runs);
  const code = JSON.stringify(program);
  const { interruptions } = subject.workers;
  const run = runs.get(code) ?? (await runPastLimits(subject, program, key));
  if (subject.workers.interruptions === interruptions && code.length < KNOWN_RUNS.characters)
    runs.set(code, run);
  return run;
}

/** A limit stops the whole run. The checks whose public cases had all passed then run their private cases anew. */
async function runPastLimits(
  { workers, task }: Subject,
  program: Program,
  { cases }: TaskKey,
): Promise<ChecksRun | Unloadable> {
  const run = await workers.run(task, program, "runChecks", cases, {});
  if ("unloadable" in run) return run;
  while (Object.keys(run.unrunPrivate).length > 0 && run.failure?.verdict.kind !== "grader-threw") {
    const rest = await workers.run(task, program, "runChecks", run.unrunPrivate, {});
    if ("unloadable" in rest) break;
    for (const name of Object.keys(run.unrunPrivate)) {
      if (name in rest.passed) run.passed[name] = rest.passed[name] as boolean;
    }
    run.failures.push(...rest.failures);
    run.unrunPrivate = rest.unrunPrivate;
    if (rest.failure?.verdict.kind === "grader-threw") run.failure = rest.failure;
  }
  return run;
}

/**
 * Try-out calls can leave state behind, as a question to a singleton does. So code that fails is run again
 * without them, and that run counts if it is the better one.
 */
export async function retryWithoutTryOuts(
  subject: Subject,
  program: Program,
  run: ChecksRun,
  key: TaskKey,
): Promise<TaskRun> {
  const { workers, task, entry } = subject;
  const asWritten = { run, files: {}, notes: [] };
  // With no call to show, the file never finished loading.
  if (run.failure?.call === undefined) return asWritten;
  const cleared = await workers.analyse("withoutTryOuts", usageOf(subject, program, run.exportsUsed));
  if (!cleared || cleared.notes.length === 0) return asWritten;
  const build = await workers.analyse("link", { ...subject.files, ...cleared.files }, entry);
  const again = build && "program" in build ? await runAllChecks(subject, build.program, key) : undefined;
  if (!again || "unloadable" in again) return asWritten;
  const gain =
    task.checkPoints(again.passed) - task.checkPoints(run.passed) || run.failedCases - again.failedCases;
  return gain > 0 ? { ...cleared, run: again } : asWritten;
}
