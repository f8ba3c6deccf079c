import type { Step, Trace, Trial } from "../report/report.ts";
import type { Program } from "../sandbox/protocol.ts";
import type { Target } from "./cases/attempt.ts";
import { limitsOf } from "./cases/pacer.ts";
import { explain, type Subject } from "./explain.ts";
import { unlessKilled } from "./workers.ts";

export const MAX_TRACE_STEPS = 1000;
const MAX_TRACE_CHARACTERS = 500_000;

/** Runs something once, and says what came of it. */
export async function tryOut(
  subject: Subject,
  program: Program,
  target: Target,
  call: string,
): Promise<Trial> {
  const result = await subject.workers.run(subject.task, program, "attempt", target);
  const { mishap, returned, value, printed } =
    "unloadable" in result ? { mishap: result.unloadable } : result;
  if (!mishap) return { call, returned, value, printed };
  return { call, printed, problem: (await explain(subject, { verdict: mishap, call }, target)).problem };
}

/** Adds the steps to a trial. They come from a second run, so probes cannot change its result. */
export async function withSteps(subject: Subject, target: Target, trial: Trial): Promise<Trace> {
  const { workers, task, files, entry } = subject;
  const build = await unlessKilled(workers.analyse("link", files, entry, "steps"));
  const { seconds } = limitsOf(task);
  const quota = { events: MAX_TRACE_STEPS, characters: MAX_TRACE_CHARACTERS, milliseconds: seconds * 4000 };
  const job = build && "program" in build ? { taskId: task.id, program: build.program } : undefined;
  const result = job && (await workers.runBriefly(seconds * 5, "attempt", job, target, quota));
  if (!result || "unloadable" in result) return { ...trial, steps: [], truncated: true, sources: {} };
  const steps = result.events.flatMap((event): Step[] => {
    if (event.kind !== "step") return [];
    const { kind: _, ...step } = event;
    return [step];
  });
  const sources = Object.fromEntries(steps.map(({ file }) => [file, files[file] ?? ""]));
  return { ...trial, steps, truncated: result.truncated || result.mishap?.kind === "stopped", sources };
}
