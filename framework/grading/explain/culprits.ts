import type { ProbeEvent } from "../../sandbox/probe-events.ts";
import type { RunTarget } from "../cases/attempt.ts";
import type { Subject } from "../subject.ts";

const QUOTA = { events: 200, characters: 100_000, milliseconds: 100 };
const SECONDS = 0.5;

/** Runs a failure again with probes in it, since QuickJS cannot say which loop or which index it was. */
export async function findCulprits(
  { workers, task, files, entry }: Subject,
  target: RunTarget | undefined,
  whileLoading = false,
): Promise<ProbeEvent[]> {
  const build = target && (await workers.analyse("link", files, entry, "culprits"));
  if (!target || !build || "error" in build) return [];
  const job = { taskId: task.id, program: build.program };
  const result = await workers.runBriefly(SECONDS, "attempt", job, target, {
    quota: { ...QUOTA, whileLoading },
  });
  return result && "events" in result ? result.events : [];
}
