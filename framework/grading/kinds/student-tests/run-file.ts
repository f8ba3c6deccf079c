// The sandbox thread's part in grading a student's tests.
import { Engine, Uncaught } from "../../../sandbox/engine.ts";
import { StudentError } from "../../../sandbox/errors.ts";
import { type Limit, Stopped } from "../../../sandbox/limits.ts";
import type { Program, Thrown } from "../../../sandbox/protocol.ts";
import { Session } from "../../../sandbox/session.ts";
import type { Reporter, Runner, TestOutcome } from "../../../sandbox/vitest/protocol.ts";
import { printedBy } from "../../cases/failure.ts";

export interface FileOptions {
  steps: number;
  mutant?: number;
  /** A part of the name of the tests to run. */
  only?: string;
  /** End the run as soon as a test of one of these names fails. */
  watched?: readonly string[];
}

export interface FileRun {
  outcomes: TestOutcome[];
  /** The limit that ended the run, and the test that was running. */
  stopped?: { limit: Limit; name: string };
  /** The mutants whose code ran. */
  reached: number[];
  steps: number;
  /** Unlike steps, these count the work of the matchers too. */
  polls: number;
  printed?: string;
}

/** Tests meet the same `Math.random` every time, so that a grade does not change from run to run. */
const SEED = 1;

let engine: Engine | undefined;
let loaded: string | undefined;

/** Runs one test file from a fresh start, as vitest does. */
export async function runTestFile(program: Program, path: string, options: FileOptions): Promise<FileRun> {
  const run: FileRun = { outcomes: [], reached: [], steps: 0, polls: 0 };
  let name = "";
  const fail = (error: Thrown): number => run.outcomes.push({ name, status: "failed", assertions: 0, error });
  const reporter: Reporter = {
    started(next) {
      name = next;
    },
    finished(outcome) {
      run.outcomes.push(outcome);
      return !(outcome.status === "failed" && options.watched?.includes(outcome.name));
    },
  };
  let session: Session | undefined;
  try {
    session = new Session(await engineWith(program), program.entry, { seed: SEED, steps: options.steps });
    const runner = session.module as unknown as Runner;
    session.settle(runner.run(path, reporter, options.mutant, options.only));
    if (options.mutant === undefined) run.reached = runner.reached();
  } catch (error) {
    if (error instanceof Stopped) run.stopped = { limit: error.limit, name };
    else if (error instanceof StudentError || error instanceof Uncaught) fail(error.thrown);
    else throw error;
  }
  return {
    ...run,
    steps: session?.stepsUsed ?? 0,
    polls: session?.polls ?? 0,
    printed: session && printedBy(session),
  };
}

/** The same program runs once for each mutant, so it stays loaded. */
async function engineWith(program: Program): Promise<Engine> {
  const text = JSON.stringify(program);
  if (engine && !engine.broken && text === loaded) return engine;
  loaded = undefined;
  if (!engine || engine.broken) engine = await Engine.create("guest-vitest.js");
  engine.load(program);
  loaded = text;
  return engine;
}
