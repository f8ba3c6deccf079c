import type { AnalysisApi } from "./analysis-worker.ts";
import type { Attempt, AttemptOptions, RunTarget, TestTarget } from "./cases/attempt.ts";
import type { Subject } from "./subject.ts";
import { runSuite } from "./suites/run-suite.ts";

interface RerunOptions extends AttemptOptions {
  seconds: number;
  probes?: Parameters<AnalysisApi["link"]>[2];
}

/** Runs something once more, to learn more about it. It gives nothing rather than keep the student waiting. */
export async function rerun(
  subject: Subject,
  target: RunTarget | TestTarget,
  { seconds, probes, ...options }: RerunOptions,
): Promise<Attempt | undefined> {
  const { workers, task, files, entry } = subject;
  if ("suite" in target) {
    const { suite, ...focus } = target;
    const run = await runSuite(subject, suite, { ...options, seconds, probes, focus });
    if ("problem" in run) return undefined;
    const { events, truncated = false, stopped, outcomes } = run;
    const runError = stopped && ({ kind: "stopped", limit: stopped.limit, stack: "" } as const);
    return { call: "", events, truncated, runError, steps: outcomes.at(-1)?.steps ?? 0 };
  }
  const build = await workers.analyse("link", files, entry, probes);
  if (!build || "error" in build) return undefined;
  const result = await workers.attemptOnce(
    seconds,
    { taskId: task.id, program: build.program },
    target,
    options,
  );
  return result && "events" in result ? result : undefined;
}
