import type { Contrast } from "../contrast.ts";
import type { Thrown } from "../protocol.ts";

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
}

/** What the host hears while a file runs. */
export interface Reporter {
  started(name: string): void;
  /** Returns false to end the run. */
  finished(outcome: TestOutcome): boolean;
}

/** The exports of the runner's module. */
export interface Runner {
  /** Runs a test file, with one mutant switched on if it is given, and only the tests with `only` in their name. */
  run(path: string, reporter: Reporter, mutant?: number, only?: string): Promise<void>;
  /** The mutants whose code has run. */
  reached(): number[];
}
