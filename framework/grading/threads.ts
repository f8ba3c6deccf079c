import { platform } from "#platform";
import { WatchedWorker } from "../platform/watched-worker.ts";
import type { AnalysisApi } from "./analysis-worker.ts";
import type { SandboxApi } from "./sandbox-worker.ts";

export interface Threads {
  analysis: WatchedWorker<AnalysisApi>;
  sandbox: WatchedWorker<SandboxApi>;
}

let startedEarly: Threads | undefined;

/** Lets the threads load while the command line and the course are still being read. */
export function startThreadsEarly(): void {
  startedEarly = takeThreads();
}

export function takeThreads(): Threads {
  const threads: Threads = startedEarly ?? {
    analysis: new WatchedWorker(
      (events) => platform.startThread("analysis", events),
      () => threads.sandbox.busyTime(),
    ),
    sandbox: new WatchedWorker(
      (events) => platform.startThread("sandbox", events),
      () => threads.analysis.busyTime(),
    ),
  };
  startedEarly = undefined;
  return threads;
}
