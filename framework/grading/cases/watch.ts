import type { Watched } from "../../analysis/rules.ts";
import type { RulePart } from "../../course/task.ts";
import type { Invoked } from "../../sandbox/probe-events.ts";
import { observe, type RunError } from "./observe.ts";
import type { SessionFactory } from "./session-factory.ts";

const SEED = 1;

/** Runs a rule's `watch` on a program that has the invocation probes in it. */
export function watch(
  rule: RulePart,
  sessions: SessionFactory,
): { watched: Watched[] } | { runError: RunError } {
  const session = sessions.open(SEED);
  const take = (): Invoked[] => session.evaluate("__probe.takeInvocations()") as Invoked[];
  const outcome = observe(session, { seed: SEED }, function* (tools): Generator<Watched> {
    // What ran as the files loaded.
    take();
    for (const value of rule.watch?.(session.module, tools) ?? []) yield { value, invocations: take() };
  });
  return outcome.kind === "seen" ? { watched: outcome.value as Watched[] } : { runError: outcome };
}
