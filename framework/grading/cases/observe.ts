import { messageOf } from "../../base/fault.ts";
import { isTodo } from "../../base/todo.ts";
import type { Tools } from "../../course/check.ts";
import type { Case } from "../../course/key.ts";
import { seededRandom } from "../../course/random.ts";
import { type Limit, Stopped } from "../../sandbox/limits.ts";
import type { Thrown } from "../../sandbox/protocol.ts";
import { MissingExport, type Session, StudentError } from "../../sandbox/session.ts";
import { isThrow } from "../values.ts";

/** Why there is nothing to judge. */
export type RunError =
  | { kind: "threw"; thrown: Thrown }
  | { kind: "stopped"; limit: Limit; stack: string }
  | { kind: "missing"; wanted: string; found: string[] }
  /** The student's code gave the grader something other than the solution does, and the grader tripped. */
  | { kind: "unusable"; reason: string; stack?: string }
  | { kind: "grader-threw"; reason: string; stack?: string };

export interface Observed {
  kind: "seen";
  value: unknown;
  /** If `run` yielded: for each value, the length of the transcript at that moment. */
  yieldedAt?: number[];
}

/** In place of a case's `crash`, for the solution, whose crashes are what is being recorded. */
export const ANY_CRASH = "any";

/** Runs grader code against a session, and sorts whatever goes wrong by whose doing it is. */
export function observe(
  session: Session,
  { seed, crash }: Pick<Case, "seed" | "crash">,
  run: (tools: Tools) => unknown,
): Observed | RunError {
  try {
    const seen = collect(session, run(toolsFor(session, seed, crash)));
    if (session.stopped) throw session.stopped;
    // A stub throws, so it must not pass a check that expects an exception.
    const todo = session.errors.find(({ message }) => isTodo(message));
    return todo ? { kind: "threw", thrown: todo } : seen;
  } catch (error) {
    return classify(session.stopped ?? error, session);
  }
}

function collect(session: Session, result: unknown): Observed {
  if (session.owns(result) || !isTagged(result, "Generator")) {
    if (!session.owns(result) && result instanceof Promise) {
      result.catch(() => undefined);
      throw new Error(
        "run must not be async. Wait for the student's promise with settle, from run's third argument.",
      );
    }
    return { kind: "seen", value: session.detach(result) };
  }
  const values: unknown[] = [];
  const yieldedAt: number[] = [];
  for (const value of result as Generator) {
    values.push(session.detach(value));
    yieldedAt.push(session.transcript.length);
  }
  return { kind: "seen", value: values, yieldedAt };
}

function isTagged(value: unknown, tag: string): boolean {
  return Object.prototype.toString.call(value) === `[object ${tag}]`;
}

function classify(error: unknown, session: Session): RunError {
  if (error instanceof Stopped) return { kind: "stopped", limit: error.limit, stack: error.guestStack };
  if (error instanceof StudentError) return { kind: "threw", thrown: error.thrown };
  if (error instanceof MissingExport) return { kind: "missing", wanted: error.wanted, found: error.found };
  return graderThrew(error, error instanceof TypeError && session.wasUsed ? "unusable" : undefined);
}

export function graderThrew(error: unknown, kind: "grader-threw" | "unusable" = "grader-threw"): RunError {
  return { kind, reason: messageOf(error), stack: (error as Error | undefined)?.stack };
}

function toolsFor(session: Session, seed: number, allowedCrash: string | undefined): Tools {
  return {
    random: seededRandom(`tools ${seed}`),
    settle: <T>(promise: T) => session.settle(promise) as Awaited<T>,
    restart: () => session.restart(),
    outcome(action) {
      if (typeof action !== "function")
        throw new Error("outcome takes a function. Write tools.outcome(() => ...).");
      try {
        const result = action();
        // To return the words is not to throw.
        return isThrow(result) ? (`returns "${result}"` as typeof result) : result;
      } catch (error) {
        if (!(error instanceof StudentError)) throw error;
        const { type, message, isCrash } = error.thrown;
        if (isCrash && allowedCrash !== type && allowedCrash !== ANY_CRASH) throw error;
        return `throws ${type === "value" ? message : type}`;
      }
    },
  };
}
