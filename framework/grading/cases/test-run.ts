import type { Limit } from "../../sandbox/limits.ts";
import type { ProbeEvent } from "../../sandbox/probe-events.ts";
import type {
  Comparison,
  RunOptions,
  RunSummary,
  ShownCall,
  TestOutcome,
} from "../../sandbox/vitest/protocol.ts";
import type { Quota } from "./probe-log.ts";

export interface FileOptions extends RunOptions {
  steps: number;
  /** End the run as soon as a test of one of these names fails. */
  watched?: readonly string[];
  /** End it before the test of this number, on which an earlier run hung. */
  stopAt?: number;
  quota?: Quota;
}

export interface FileRun extends RunSummary {
  outcomes: (TestOutcome & { printed?: string })[];
  /** The limit that ended the run, and the test that was running. */
  stopped?: { limit: Limit; name: string; wasSwitchedOn?: boolean; stack?: string; call?: ShownCall };
  steps: number;
  /** Unlike steps, these count the work of the matchers too. */
  polls: number;
  printed?: string;
  comparisons: (Comparison & { printed: string })[];
  events: ProbeEvent[];
  truncated?: boolean;
  /** The members of `vi` and of `jest`. */
  utilities?: string[];
}

export function emptyRun(): FileRun {
  return {
    outcomes: [],
    reached: [],
    loadFailures: [],
    attempted: [],
    refused: [],
    comparisons: [],
    events: [],
    steps: 0,
    polls: 0,
  };
}
