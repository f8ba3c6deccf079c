// The thread in which graders run, each beside the QuickJS instance that holds the student's code.

import { platform } from "#platform";
import { isStackOverflow } from "../base/fault.ts";
import type { Case } from "../course/key.ts";
import type { RulePart, Task } from "../course/task.ts";
import type { Start } from "../platform/platform.ts";
import { serve } from "../platform/watched-worker.ts";
import { Engine, Uncaught } from "../sandbox/engine.ts";
import { TASK_LIBRARIES } from "../sandbox/libraries/library.ts";
import type { Program } from "../sandbox/protocol.ts";
import { type CourseCode, evaluateCourse } from "../workspace/course-code.ts";
import { type AttemptOptions, attempt, type RunTarget } from "./cases/attempt.ts";
import { withFixtures } from "./cases/fixtures.ts";
import { GRADER_GLOBALS } from "./cases/grader-globals.ts";
import type { RunError } from "./cases/observe.ts";
import { record, type Secrets } from "./cases/record.ts";
import { type RunOptions, runChecks } from "./cases/run-checks.ts";
import { runTestFile } from "./cases/run-test-file.ts";
import { limitsFor, limitsOf, type Position, SessionFactory } from "./cases/session-factory.ts";
import { survey } from "./cases/survey.ts";
import { watch } from "./cases/watch.ts";

/** Which code to run, for which task. */
export interface Job {
  taskId: string;
  program: Program;
  stopAt?: Position;
}

/** The program did not compile in QuickJS, although TypeScript could read it. */
export interface Unloadable {
  unloadable: RunError;
}

export type SandboxApi = ReturnType<typeof createApi>;

function createApi(bundle: CourseCode, firstEngine: Engine, warmedUp: () => void) {
  let engine = firstEngine;
  const { tasks } = evaluateCourse(bundle, GRADER_GLOBALS);
  const gradesPrinting = /\bprinted\b/.test(bundle.code);

  async function run<T>(
    { taskId, program, stopAt }: Job,
    work: (task: Task, sessions: SessionFactory) => T,
  ): Promise<T | Unloadable> {
    const task = tasks.find(({ id }) => id === taskId) as Task;
    if (engine.broken) engine = await Engine.create();
    try {
      engine.load({ ...withFixtures(program, task), libraries: librariesFor(task, gradesPrinting) });
    } catch (error) {
      // The code as written has loaded, so whatever the rewriting broke is not the student's mistake.
      if (program.isDeep) return { unloadable: { kind: "stopped", limit: "depth", stack: "" } };
      if (error instanceof Uncaught) return { unloadable: { kind: "threw", thrown: error.thrown } };
      if (isStackOverflow(error)) return { unloadable: { kind: "stopped", limit: "stack", stack: "" } };
      throw error;
    }
    const result = work(
      task,
      new SessionFactory(engine, program.entry, limitsFor(program, limitsOf(task)), stopAt),
    );
    if (engine.broken && platform.hasSmallStack && !program.isDeep)
      return { unloadable: { kind: "stopped", limit: "depth", stack: "" } };
    return result;
  }

  return {
    runChecks: (job: Job, cases: Record<string, Case[]>, options: RunOptions) =>
      run(job, (task, sessions) => runChecks(task, cases, sessions, options)).finally(warmedUp),
    record: (job: Job, secrets?: Secrets) => run(job, (task, sessions) => record(task, sessions, secrets)),
    survey: (job: Job, cases: Record<string, Case[]>) =>
      run(job, (task, sessions) => survey(task, cases, sessions)),
    attempt: (job: Job, target: RunTarget, options: AttemptOptions = {}) =>
      run(job, (task, sessions) => attempt(task, target, sessions, options)),
    watch: (job: Job, ruleName: string) =>
      run(job, ({ rules }, sessions) =>
        watch(rules.find(({ name }) => name === ruleName) as RulePart, sessions),
      ),
    runTestFile,
  };
}

/** Each costs time to load. `work` comes last, so that the others keep the built-ins that count nothing. */
function librariesFor({ hasProgram, checks }: Task, gradesPrinting: boolean): string[] {
  const wanted: Record<(typeof TASK_LIBRARIES)[number], boolean> = {
    input: hasProgram,
    inspect: hasProgram || gradesPrinting,
    work: checks.some(({ efficient }) => efficient),
  };
  return TASK_LIBRARIES.filter((name) => wanted[name]);
}

export const start: Start = async (warmedUp) => {
  const engine = await Engine.create();
  serve((bundle: CourseCode) => createApi(bundle, engine, warmedUp));
};
