import type { Case } from "../../course/key.ts";
import type { Task } from "../../course/task.ts";
import type { Json } from "../../report/report.ts";
import { decode } from "../../sandbox/codec.ts";
import type { ProbeEvent } from "../../sandbox/probe-events.ts";
import { asJson, display } from "../values.ts";
import { printedBy } from "./failure.ts";
import { type Mishap, observe } from "./observe.ts";
import type { Pacer } from "./pacer.ts";

/** Something to run once without judging it: a few lines of code, or one case of a check. */
export type Target = { code: string; seed?: number } | { check: string; case: Case };

export interface Attempt {
  mishap?: Mishap;
  returned?: string;
  value?: Json;
  printed?: string;
  /** What the program's probes reported, if it has any. */
  events: ProbeEvent[];
  /** The run was cut short because the events filled their quota. */
  truncated: boolean;
}

export interface Quota {
  events: number;
  characters: number;
  milliseconds: number;
}

/** Code typed into a device meets the same `Math.random` each time, so that it can be replayed. */
const CODE_SEED = 1;

export function attempt(task: Task, target: Target, pacer: Pacer, quota?: Quota): Attempt {
  const events: ProbeEvent[] = [];
  const deadline = performance.now() + (quota?.milliseconds ?? 0);
  let characters = 0;
  let truncated = false;
  const onProbe = (event: unknown): boolean => {
    if (!quota) return true;
    characters += JSON.stringify(event).length;
    truncated = events.length >= quota.events || characters > quota.characters;
    if (!truncated) events.push(event as ProbeEvent);
    truncated ||= performance.now() > deadline;
    return !truncated;
  };
  const seed = "code" in target ? (target.seed ?? CODE_SEED) : target.case.seed;
  const session = pacer.open(seed, onProbe);
  const outcome = observe(session, seed, (tools) => {
    if ("code" in target) return session.evaluate(target.code);
    return task.checks
      .find(({ name }) => name === target.check)
      ?.run(session.module, decode(target.case.input), tools);
  });
  const result =
    outcome.kind === "seen"
      ? { returned: display(outcome.value), value: asJson(outcome.value) }
      : { mishap: outcome };
  return { ...result, printed: printedBy(session), events, truncated };
}
