import type { Picture } from "../report/report.ts";
import type { Random } from "./random.ts";

export const DEFAULT_COUNT = 20;

/**
 * One concept that a task teaches, tried on many inputs. Each input is run on a fresh copy of the student's
 * module, and the check earns its points only if all of them come out right.
 */
export interface Check<Code, Input, Result, Recorded = undefined> extends Share {
  /** Inputs with their answers written out. The solution must give these too. */
  examples?: readonly (readonly [NoInfer<Input>, NoInfer<Seen<Result>>])[];
  /** Inputs whose answers are recorded from the solution. */
  inputs?: readonly Input[];
  /** Makes a further input. `size` grows from 1 to 20 over the cases. */
  generate?: (random: Random, size: number) => Input;
  /** How many inputs `generate` is asked for. The default is 20. */
  count?: number;
  /** The public cases are all that there can be, so `check` need not warn that none is private. */
  exhaustive?: boolean;
  /** The work must grow no faster than the solution's. Give it large inputs, and small ones too. */
  efficient?: boolean;
  /**
   * Calls the student's code, and returns what is to be judged. To judge several things, write a generator
   * and `yield` each one: a failure then shows the calls up to the first wrong one.
   */
  run: (code: Code, input: Input, tools: Tools) => Result;
  /** Needed only where several answers are right. Returns nothing to accept. */
  judge?: (seen: Seen<Result>, input: Input, recorded: Recorded) => Objection | string | undefined;
  /** Picks a fact about the solution's answer, such as a path's length, for `judge`. Students receive it. */
  record?: (seen: Seen<Result>, input: Input) => Recorded;
  /** Simpler inputs to try in place of one that `judge` refused, so that the failure shown is short. */
  shrink?: (input: Input) => Iterable<Input>;
  /** Reads a hint from all the results, when this check fails. Return nothing unless it is sure. */
  hint?: (results: { input: Input; seen: Seen<Result>; passed: boolean }[]) => string | undefined;
}

/** Where the points of a check or a rule come from, and where they go. */
export interface Share {
  /** Its part of the task's points. Those that name none share the rest equally. */
  points?: number;
  /** The id of the rubric row that the points count under, if it is not the task's. */
  row?: string;
}

/** What `run` returned, or the list of what it yielded. */
export type Seen<Result> = Result extends Generator<infer Item, unknown, never> ? Item[] : Result;

/** Why a judge refuses an answer. */
export interface Objection {
  message: string;
  /** Words or code, shown as they are. */
  expected?: string;
  /** Shown in place of the student's value. */
  actual?: string;
  /** Which of the yielded values is wrong, counted from 0. */
  at?: number;
  picture?: Picture;
  hint?: string;
}

/** Help for `run`. */
export interface Tools {
  /** Seeded for this case, and apart from the student's `Math.random`. */
  random: Random;
  /** What `action` throws, as in `"throws RangeError"`, or else what it returns. A crash fails the case. */
  outcome<T>(action: () => T): T | `throws ${string}`;
  /** Waits for a promise, and runs timers until it settles. A rejection is thrown. */
  settle<T>(promise: T): Awaited<T>;
  /** Moves the sandbox's clock, and runs the timers that come due. No real time passes. */
  advance(milliseconds: number): void;
  /** An array or object that was passed to the student's code, as that code left it. */
  after<T>(argument: T): T;
  /** What the student's code printed while `action` ran. */
  printed(action: () => unknown): string;
  /** @internal Runs the student's file as a program, and gives what it printed. */
  runProgram(lines: readonly string[]): string;
  /** Loads the student's files anew for what is next read from `code`. `Math.random` carries on. */
  restart(): void;
}
