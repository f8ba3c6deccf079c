import { libPath } from "../base/lib-path.ts";
import { THREAD_STACK_MEGABYTES } from "../sandbox/limits.ts";
import { quickjsModule } from "../sandbox/quickjs-module.ts";
import { WatchedWorker } from "../sandbox/watched-worker.ts";
import type { AnalysisApi } from "./analysis-worker.ts";
import type { SandboxApi } from "./sandbox-worker.ts";

export interface Threads {
  analysis: WatchedWorker<AnalysisApi>;
  sandbox: WatchedWorker<SandboxApi>;
}

const HEAP = { maxOldGenerationSizeMb: 256 };

/** Twice the default, so that more of a type check dies young. */
const NURSERY_MEGABYTES = 96;

let startedEarly: Threads | undefined;

/** Lets the threads load while the command line and the course are still being read. */
export function startThreadsEarly(): void {
  startedEarly = takeThreads();
}

export function takeThreads(): Threads {
  const loader = libPath("loader.cjs");
  const quickjs = quickjsModule();
  const threads = startedEarly ?? {
    analysis: new WatchedWorker(
      loader,
      { bundle: "analysis" },
      { ...HEAP, maxYoungGenerationSizeMb: NURSERY_MEGABYTES },
    ),
    sandbox: new WatchedWorker(
      loader,
      { bundle: "sandbox", quickjs },
      { ...HEAP, stackSizeMb: THREAD_STACK_MEGABYTES },
    ),
  };
  startedEarly = undefined;
  return threads;
}
