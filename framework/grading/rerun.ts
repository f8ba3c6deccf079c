import type { AnalysisApi } from "./analysis-worker.ts";
import type { Attempt, AttemptOptions, RunTarget } from "./cases/attempt.ts";
import type { Subject } from "./subject.ts";

interface RerunOptions extends AttemptOptions {
  seconds: number;
  probes?: Parameters<AnalysisApi["link"]>[2];
}

/** Runs something once more, to learn more about it. It gives nothing rather than keep the student waiting. */
export async function rerun(
  { workers, task, files, entry }: Subject,
  target: RunTarget,
  { seconds, probes, ...options }: RerunOptions,
): Promise<Attempt | undefined> {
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
