import { isStackOverflow } from "../base/fault.ts";
import type { Course } from "../course/course.ts";
import type { Task } from "../course/task.ts";
import { Killed } from "../platform/watched-worker.ts";
import type { Limits } from "../sandbox/limits.ts";
import type { Program } from "../sandbox/protocol.ts";
import { type CourseCode, evaluateCourse } from "../workspace/course-code.ts";
import type { AnalysisApi } from "./analysis-worker.ts";
import type { Attempt } from "./cases/attempt.ts";
import type { RunError } from "./cases/observe.ts";
import type { ChecksRun } from "./cases/run-checks.ts";
import { JUDGING, limitsFor, limitsOf, type Position } from "./cases/session-factory.ts";
import type { FileOptions, FileRun } from "./cases/test-run.ts";
import { emptyRun } from "./cases/test-run.ts";
import type { Job, SandboxApi, Unloadable } from "./sandbox-worker.ts";
import { type Threads, takeThreads } from "./threads.ts";

const ANALYSIS_SECONDS = 8;

type Rest<Method> = Method extends (job: Job, ...rest: infer Args) => unknown ? Args : never;

/** The two threads that all grading goes through, with a course loaded. They stay warm until closed. */
export class Workers {
  readonly course: Course;
  /** How often the clock or a full heap has stopped work. Unlike a count of steps, these vary with the load. */
  interruptions = 0;
  private readonly threads: Threads;
  private readonly deep = new WeakMap<Program, Program>();

  /** @param shared others whose threads to use, with a count of interruptions apart from theirs. */
  constructor(
    readonly bundle: CourseCode,
    shared?: Workers,
  ) {
    this.course = shared?.course ?? evaluateCourse(bundle);
    this.threads = shared?.threads ?? takeThreads();
    if (!shared) for (const thread of Object.values(this.threads)) thread.setUp({ code: bundle.code });
  }

  /** Gives nothing if the code is too much for the compiler. Where that matters, `TOO_COMPLEX` says so. */
  analyse<Name extends keyof AnalysisApi>(
    method: Name,
    ...args: Parameters<AnalysisApi[Name]>
  ): Promise<Awaited<ReturnType<AnalysisApi[Name]>> | undefined> {
    return this.threads.analysis.call(ANALYSIS_SECONDS, method, ...args).catch((error: unknown) => {
      if (error instanceof Killed) this.interruptions++;
      return ignoreLimit(error);
    });
  }

  /** Runs a program in the sandbox. After a stop by the watchdog it runs again, up to the call that hung. */
  async run<Name extends keyof SandboxApi>(
    task: Task,
    written: Program,
    method: Name,
    ...rest: Rest<SandboxApi[Name]>
  ): Promise<Awaited<ReturnType<SandboxApi[Name]>> | Unloadable> {
    let stopAt: Position | undefined;
    while (true) {
      const program = this.deep.get(written) ?? written;
      try {
        const args = [{ taskId: task.id, program, stopAt }, ...rest] as unknown as Parameters<
          SandboxApi[Name]
        >;
        const result = await this.threads.sandbox.call(
          limitsFor(program, limitsOf(task)).seconds,
          method,
          ...args,
        );
        if (await this.canGoDeeper(written, (result as Partial<Unloadable>).unloadable)) continue;
        if ((result as Partial<ChecksRun>).ranOutOfTime) this.interruptions++;
        return result;
      } catch (error) {
        if (!(error instanceof Killed)) throw error;
        this.interruptions++;
        const [session = -1, call = -1] = error.position;
        if (stopAt || session < 0 || call === JUDGING) return { unloadable: runErrorOf(error, call) };
        stopAt = [session, call];
      }
    }
  }

  /** Runs a test file. A run that is given more steps gets more time to match. */
  async runTests(limits: Limits, written: Program, path: string, options: FileOptions): Promise<FileRun> {
    const program = this.deep.get(written) ?? written;
    try {
      const allowed = limitsFor(program, limits).seconds * Math.max(1, options.steps / limits.steps);
      const run = await this.threads.sandbox.call(allowed, "runTestFile", program, path, options);
      return (await this.canGoDeeper(written, run.stopped))
        ? this.runTests(limits, written, path, options)
        : run;
    } catch (error) {
      if (!(error instanceof Killed)) throw error;
      this.interruptions++;
      const [stopAt = -1] = error.position;
      if (stopAt >= 0 && options.stopAt === undefined)
        return this.runTests(limits, written, path, { ...options, stopAt });
      return { ...emptyRun(), stopped: { limit: error.reason, name: "" } };
    }
  }

  async attemptOnce(
    seconds: number,
    job: Job,
    ...rest: Rest<SandboxApi["attempt"]>
  ): Promise<Attempt | Unloadable | undefined> {
    const program = this.deep.get(job.program) ?? job.program;
    const allowed = limitsFor(program, { seconds, steps: 0 }).seconds;
    const result = await this.threads.sandbox
      .call(allowed, "attempt", { ...job, program }, ...rest)
      .catch(ignoreLimit);
    const stop = (result as Partial<Unloadable> | undefined)?.unloadable;
    return (await this.canGoDeeper(job.program, stop)) ? this.attemptOnce(seconds, job, ...rest) : result;
  }

  async close(): Promise<void> {
    await Promise.all([this.threads.analysis.close(), this.threads.sandbox.close()]);
  }

  /** If a browser's stack ran out, this makes a form of the program that needs none, for all later runs. */
  private async canGoDeeper(program: Program, stop: object | undefined): Promise<boolean> {
    if (!stop || !("limit" in stop) || stop.limit !== "depth" || this.deep.has(program)) return false;
    const deep = await this.analyse("withDeepCalls", program);
    if (deep) this.deep.set(program, deep);
    return deep !== undefined;
  }
}

function runErrorOf({ reason }: Killed, call: number): RunError {
  if (call === JUDGING)
    return { kind: "grader-threw", reason: `The grader's own code ran out of ${reason}.` };
  return { kind: "stopped", limit: reason, stack: "" };
}

function ignoreLimit(error: unknown): undefined {
  if (!(error instanceof Killed || isStackOverflow(error))) throw error;
}
