import type { Case, SuiteKey } from "../../course/key.ts";
import type { Task } from "../../course/task.ts";
import type { Json, SessionLine } from "../../report/report.ts";
import { decode } from "../../sandbox/codec.ts";
import type { ProbeEvent } from "../../sandbox/probe-events.ts";
import type { Typing } from "../../sandbox/terminal.ts";
import { sessionOf } from "../output/session.ts";
import { asJson, display } from "../values.ts";
import { printedBy } from "./failure.ts";
import { observe, type RunError } from "./observe.ts";
import { ProbeLog, type Quota } from "./probe-log.ts";
import type { SessionFactory } from "./session-factory.ts";

/** Something to run once without judging it: a few lines of code, a program with its input, or one case of a check. */
export type RunTarget =
  { code: string; seed?: number } | (Typing & { seed?: number }) | { check: string; case: Case };

/** One test of a suite, by its number, from one of its calls on. */
export interface TestTarget {
  suite: SuiteKey;
  test: number;
  from: number;
}

export interface Attempt {
  runError?: RunError;
  returned?: string;
  value?: Json;
  /** What was run, as code. */
  call: string;
  printed?: string;
  session?: SessionLine[];
  waiting?: true;
  /** What the program's probes reported, if it has any. */
  events: ProbeEvent[];
  /** The run was cut short because the events filled their quota. */
  truncated: boolean;
  steps: number;
}

export interface AttemptOptions {
  quota?: Quota;
  /** In place of the task's limit. */
  steps?: number;
}

/** Code typed into a device meets the same `Math.random` each time, so that it can be replayed. */
const CODE_SEED = 1;

export function attempt(
  task: Task,
  target: RunTarget,
  sessions: SessionFactory,
  { quota, steps }: AttemptOptions,
): Attempt {
  if (steps !== undefined) sessions.allow(steps);
  const log = new ProbeLog(quota);
  const onProbe = (event: unknown, isLoading: boolean): boolean => log.add(event, isLoading);
  const setting = "case" in target ? target.case : { seed: target.seed ?? CODE_SEED };
  const session = sessions.open(setting.seed, { onProbe });
  const outcome = observe(session, setting, (tools) => {
    if ("code" in target) return session.evaluate(target.code);
    if ("lines" in target) return session.runProgram(target);
    return task.checks
      .find(({ name }) => name === target.check)
      ?.run(session.module, decode(target.case.input), tools);
  });
  const { typing, events: shown, end } = session.terminal;
  const isResult = outcome.kind === "seen" && !typing;
  return {
    ...(isResult && { returned: display(outcome.value), value: asJson(outcome.value) }),
    ...(typing && { session: sessionOf(shown), waiting: end === "waiting" || undefined }),
    runError: outcome.kind === "seen" ? undefined : outcome,
    call: session.transcript.toCode(),
    printed: printedBy(session),
    events: log.events,
    truncated: log.truncated,
    steps: session.stepsUsed,
  };
}
