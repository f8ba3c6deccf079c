// The thread in which graders run, each beside the QuickJS instance that holds the student's code.
import type { Start } from "../base/loader.ts";
import type { Case } from "../course/key.ts";
import type { RulePart, Task } from "../course/task.ts";
import { Engine, Uncaught } from "../sandbox/engine.ts";
import type { Program } from "../sandbox/protocol.ts";
import { serve } from "../sandbox/watched-worker.ts";
import { type CourseCode, evaluateCourse } from "../workspace/course-code.ts";
import { type AttemptOptions, attempt, type Target } from "./cases/attempt.ts";
import { withFixtures } from "./cases/fixtures.ts";
import type { Mishap } from "./cases/observe.ts";
import { limitsOf, Pacer, type Position } from "./cases/pacer.ts";
import { record, type Secrets } from "./cases/record.ts";
import { type RunOptions, runChecks } from "./cases/run-checks.ts";
import { watch } from "./cases/watch.ts";
import { runTestFile } from "./tests/run-file.ts";

/** Which code to run, for which task. */
export interface Job {
  taskId: string;
  program: Program;
  stopAt?: Position;
}

/** The program did not compile in QuickJS, although TypeScript could read it. */
export interface Unloadable {
  unloadable: Mishap;
}

export type SandboxApi = ReturnType<typeof createApi>;

function createApi(bundle: CourseCode, firstEngine: Engine, warmedUp: () => void) {
  let engine = firstEngine;
  const { tasks } = evaluateCourse(bundle);

  async function run<T>(
    { taskId, program, stopAt }: Job,
    work: (task: Task, pacer: Pacer) => T,
  ): Promise<T | Unloadable> {
    const task = tasks.find(({ id }) => id === taskId) as Task;
    if (engine.broken) engine = await Engine.create();
    try {
      engine.load(withFixtures(program, task));
    } catch (error) {
      if (error instanceof Uncaught) return { unloadable: { kind: "threw", thrown: error.thrown } };
      if (error instanceof RangeError) return { unloadable: { kind: "stopped", limit: "stack", stack: "" } };
      throw error;
    }
    return work(task, new Pacer(engine, program.entry, limitsOf(task), stopAt));
  }

  return {
    runChecks: (job: Job, cases: Record<string, Case[]>, options: RunOptions) =>
      run(job, (task, pacer) => runChecks(task, cases, pacer, options)).finally(warmedUp),
    record: (job: Job, secrets?: Secrets) => run(job, (task, pacer) => record(task, pacer, secrets)),
    attempt: (job: Job, target: Target, options: AttemptOptions = {}) =>
      run(job, (task, pacer) => attempt(task, target, pacer, options)),
    watch: (job: Job, ruleName: string) =>
      run(job, ({ rules }, pacer) => watch(rules.find(({ name }) => name === ruleName) as RulePart, pacer)),
    runTestFile,
  };
}

export const start: Start = async (warmedUp) => {
  const engine = await Engine.create();
  serve((bundle: CourseCode) => createApi(bundle, engine, warmedUp));
};
