// How a task's checks use the solution, for what `check` tells the teacher about them.
import type { Case } from "../../course/key.ts";
import type { Task } from "../../course/task.ts";
import { runCase } from "./run-case.ts";
import type { SessionFactory } from "./session-factory.ts";

export interface CheckSurvey {
  name: string;
  exportsUsed: string[];
  /** Every case does the same, so there is only one answer. */
  hasOneAnswer: boolean;
  /** `run` gives back its own copy of an argument, in which no change can be seen. */
  isStale: boolean;
  /** The length of the longest array or text that is passed. */
  longestArgument: number;
}

export function survey(
  task: Task,
  cases: Record<string, Case[]>,
  sessions: SessionFactory,
): { checks: CheckSurvey[] } {
  const checks = task.checks.map((check): CheckSurvey => {
    const runs = (cases[check.name] ?? []).map((testCase) => runCase(check, testCase, sessions));
    const calls = runs.map(({ session: { transcript } }) => transcript.directCall(transcript.length - 1));
    const takesNothing = runs.every(({ session: { transcript, terminal } }, at) =>
      terminal.typing
        ? terminal.typing.lines.length === 0
        : transcript.length <= 1 && !calls[at]?.args.length,
    );
    const lengths = runs.flatMap(({ session }, at) =>
      (calls[at]?.args ?? []).map((argument) =>
        session.owns(argument) ? 0 : Number(Object(argument).length) || 0,
      ),
    );
    return {
      name: check.name,
      exportsUsed: runs.flatMap(({ session }) => [...session.exportsUsed]),
      hasOneAnswer: takesNothing,
      isStale: runs.some(({ seen }) =>
        // A judge may want the argument beside the result.
        seen?.parts?.some(
          ({ kind, key }) => kind === "stale-argument" && (key === undefined || !check.judge),
        ),
      ),
      longestArgument: Math.max(0, ...lengths),
    };
  });
  return { checks };
}
