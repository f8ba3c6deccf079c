import type { Task } from "../../course/task.ts";
import { chargedTime, pulse } from "../../platform/watched-worker.ts";
import { type Exchange, replay } from "../../sandbox/dialogue.ts";
import type { Engine } from "../../sandbox/engine.ts";
import {
  DEEP_SLOWDOWN,
  DEFAULT_LIMITS,
  type Limit,
  type Limits,
  TASK_TIME_FACTOR,
} from "../../sandbox/limits.ts";
import type { Program } from "../../sandbox/protocol.ts";
import { Session, type SessionOptions } from "../../sandbox/session.ts";

/** A moment in a task's run: which session, and which of its calls. */
export type Position = readonly [session: number, call: number];

/** In place of a call's number, while only the grader's code runs. */
export const JUDGING = -2;

/** Replays that fail add to a task's time, so they are given up after this many milliseconds. */
const MAX_WASTED = 20;

export function limitsOf(task: Task): Limits {
  return { ...DEFAULT_LIMITS, ...task.options.limits };
}

export function limitsFor({ isDeep }: Program, limits: Limits): Limits {
  return isDeep ? { ...limits, seconds: limits.seconds * DEEP_SLOWDOWN } : limits;
}

/**
 * Opens a task's sessions, and keeps the watchdog told where the run is. When the watchdog has ended a run,
 * a second one is stopped at that position: it gets the same results up to there, and names the input.
 */
export class SessionFactory {
  private opened = 0;
  private wasted = 0;
  private budget = budgetOf(TASK_TIME_FACTOR);

  constructor(
    readonly engine: Engine,
    private readonly entry: string,
    private limits: Limits,
    private readonly stopAt?: Position,
  ) {}

  open(seed: number, options: Pick<SessionOptions, "onProbe" | "way"> = {}): Session {
    const index = this.opened++;
    const beforeCall = (call: number): Limit | undefined => this.beforeCall(index, call);
    pulse(index, JUDGING);
    return new Session(this.engine, this.entry, { seed, steps: this.limits.steps, beforeCall, ...options });
  }

  /** Whether the program repeats a dialogue. If so, that counts as a session. */
  repeats(dialogue: readonly Exchange[], seed: number): boolean {
    if (!this.engine.loading || this.wasted > MAX_WASTED) return false;
    const startedAt = performance.now();
    const isSame = replay(this.engine, dialogue, seed, (call) => !this.beforeCall(this.opened, call));
    if (isSame) this.opened++;
    else this.wasted += performance.now() - startedAt;
    return isSame;
  }

  /** Changes the limit on steps for the sessions to come. */
  allow(steps: number): void {
    this.limits = { ...this.limits, steps };
  }

  /** The student's code is done for now, so a hang from here on is the grader's. */
  judging(): void {
    pulse(this.opened - 1, JUDGING);
  }

  /** Private cases get time of their own, and more of it, so that code which passed for the student passes here. */
  beginPrivateCases(): void {
    this.budget = budgetOf(TASK_TIME_FACTOR * 2);
  }

  private beforeCall(session: number, call: number): Limit | undefined {
    pulse(session, call);
    if (this.stopAt?.[0] === session && this.stopAt[1] === call) return "time";
    return this.isOverdue() ? "total-time" : undefined;
  }

  private isOverdue(): boolean {
    const { factor, startedAt, work } = this.budget;
    const allowed = this.limits.seconds * factor * 1000;
    return performance.now() - startedAt > allowed && chargedTime() - work > allowed;
  }
}

/** From now on, `factor` times the seconds of one case. */
function budgetOf(factor: number): { factor: number; startedAt: number; work: number } {
  return { factor, startedAt: performance.now(), work: chargedTime() };
}
