import type { Contrast } from "../contrast.ts";
import type { LoadFailure, Thrown } from "../protocol.ts";

/** The modules that the stand-in for vitest adds to a program. No student's file can have these paths. */
export const VITEST_MODULE = "mazegrade:vitest";
export const RUNNER_MODULE = "mazegrade:runner";
export const SWITCH_MODULE = "mazegrade:switch";

/** The name of the error that a part of vitest throws if the stand-in lacks it. Its message is that part. */
export const UNSUPPORTED = "Unsupported";

export interface TestOutcome {
  /** With the names of its suites. It is empty for a failure outside any test. */
  name: string;
  status: "passed" | "failed" | "skipped";
  /** How many matchers it ran. */
  assertions: number;
  error?: Thrown & Partial<Contrast>;
  /** For a suite: it was marked as skipped, and ran all the same. */
  wasSwitchedOn?: boolean;
  steps?: number;
  /** For a failure in a run with `focus`. */
  call?: ShownCall;
}

/** What a failing test did to the student's code. */
export interface ShownCall {
  code: string;
  /** The number of the first call in `code`. */
  first: number;
  args?: unknown[];
  /** The matcher was given this call's own result. */
  isJudged?: boolean;
  /** Where the test asked for an error, and there was none or another. */
  throwing?: { expected: string; actual: string; crash?: Thrown };
}

/** One plain call whose result a test compared with a value. */
export interface Comparison {
  name: string;
  args: unknown[];
  expected: unknown;
  actual: unknown;
  passed: boolean;
}

/** What the host hears while a file runs. */
export interface Reporter {
  started(name: string, wasSwitchedOn?: boolean): void;
  /** Returns false to end the run. */
  finished(outcome: TestOutcome): boolean;
  /** These three are for a run with `focus`. */
  compared(encoded: string): void;
  calling(call: ShownCall): void;
  focused(): void;
}

export interface RunOptions {
  /** The one to switch on. */
  mutant?: number;
  /** A part of the name of the tests to run. */
  only?: string;
  suite?: SuiteOptions;
}

/** How a teacher's suite is run. */
export interface SuiteOptions {
  /** The student's file. */
  entry: string;
  isJest: boolean;
  /** The names of tests to leave out. */
  skip: readonly string[];
  /** What the suite takes from that file. */
  exports: readonly string[];
  /** The built-ins that may be replaced. */
  replaces: readonly string[];
  /** By the test's number: what it gets beyond the limit. */
  extraSteps: readonly number[];
  /** For a run with the call probes, to look into one test. Other probes are on from its call `from`. */
  focus?: { test: number; from?: number; isEndless?: boolean };
}

export interface RunSummary {
  /** The mutants whose code has run. */
  reached: number[];
  /** For a suite: the names that the student's file exports and declares, and the wanted ones that it lacks or fails to export. */
  exports?: { exported: string[]; declared: string[]; missing: string[]; lost: string[] };
  loadFailures: LoadFailure[];
  /** The built-ins that something tried to replace. */
  attempted: string[];
  /** The parts of jest or vitest that were used, and are not here. */
  refused: string[];
}

/** The exports of the runner's module. */
export interface Runner {
  run(path: string, reporter: Reporter, options: RunOptions): void;
  summary(): RunSummary;
  /** The members of `vi` and of `jest`. */
  utilities: string[];
}

/** In `exports`, for a file whose `module.exports` is itself a function. */
export const WHOLE_MODULE = "module.exports";
