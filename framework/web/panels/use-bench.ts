import { useEffect, useState } from "preact/hooks";
import type { Trace, Trial } from "../../report/report.ts";
import { runCode, traceCode } from "../connection.ts";

/** Code that the player asked to run. */
export interface Attempt {
  code: string;
  /** The right answer, when it is a failing case. */
  expected?: string;
}

/** Runs an attempt, and traces it when asked. Both are done again after each save, so they are never stale. */
export function useBench(
  task: string,
  attempt: Attempt | undefined,
  isStepping: boolean,
  revision: number,
): { trial?: Trial; trace?: Trace } {
  return {
    trial: useAnswer(attempt, revision, ({ code }) => runCode({ task, code })),
    trace: useAnswer(isStepping ? attempt : undefined, revision, ({ code }) => traceCode({ task, code })),
  };
}

function useAnswer<Answer>(
  attempt: Attempt | undefined,
  revision: number,
  ask: (attempt: Attempt) => Promise<Answer>,
): Answer | undefined {
  const [known, setKnown] = useState<{ attempt: Attempt; answer: Answer } | undefined>(undefined);
  useEffect(() => {
    let isWanted = true;
    if (attempt) void ask(attempt).then((answer) => isWanted && setKnown({ attempt, answer }));
    return () => {
      isWanted = false;
    };
  }, [attempt, revision]);
  return known?.attempt === attempt ? known?.answer : undefined;
}
