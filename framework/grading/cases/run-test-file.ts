// The sandbox thread's part in running a test file: a student's own, or a teacher's suite.

import { pulse } from "../../platform/watched-worker.ts";
import { decode } from "../../sandbox/codec.ts";
import { Engine, Uncaught } from "../../sandbox/engine.ts";
import { StudentError } from "../../sandbox/errors.ts";
import { Stopped } from "../../sandbox/limits.ts";
import type { Program, Thrown } from "../../sandbox/protocol.ts";
import { Session } from "../../sandbox/session.ts";
import type { Comparison, Reporter, Runner, ShownCall } from "../../sandbox/vitest/protocol.ts";
import { asJson } from "../values.ts";
import { ProbeLog } from "./probe-log.ts";
import { emptyRun, type FileOptions, type FileRun } from "./test-run.ts";

/** Tests meet the same `Math.random` every time, so that a grade does not change from run to run. */
const SEED = 1;

let engine: Engine | undefined;
let loaded: string | undefined;

/** Runs one test file from a fresh start, as vitest does. */
export async function runTestFile(program: Program, path: string, options: FileOptions): Promise<FileRun> {
  const { steps, watched, stopAt, quota, ...forGuest } = options;
  const { focus } = options.suite ?? {};
  const run = emptyRun();
  const log = new ProbeLog(quota);
  let session: Session | undefined;
  let [name, started, isFocused] = ["", 0, false];
  let wasSwitchedOn: boolean | undefined;
  let call: ShownCall | undefined;
  const takePrinted = (): string | undefined => {
    const printed = session?.printed.replace(/\n$/, "") || undefined;
    if (session && options.suite) session.printed = "";
    return printed;
  };
  // Only plain data can leave this thread.
  const plain = (shown: ShownCall): ShownCall => ({
    ...shown,
    args: asJson(shown.args) as unknown[] | undefined,
  });
  const reporter: Reporter = {
    started(next, isMarked) {
      [name, wasSwitchedOn] = [next, isMarked];
      if (next === "" || !options.suite) return;
      if (started === 0) run.printed = takePrinted();
      pulse(started, 0);
      if (started++ === stopAt) throw session?.stop("time");
    },
    finished(outcome) {
      run.outcomes.push({
        ...outcome,
        call: outcome.call && plain(outcome.call),
        printed: options.suite && takePrinted(),
      });
      return !isFocused && !(outcome.status === "failed" && watched?.includes(outcome.name));
    },
    compared: (encoded) =>
      void run.comparisons.push({ ...(decode(encoded) as Comparison), printed: session?.printed ?? "" }),
    calling(shown) {
      call = plain(shown);
    },
    focused() {
      isFocused = focus !== undefined;
    },
  };
  const fail = (error: Thrown): number => run.outcomes.push({ name, status: "failed", assertions: 0, error });
  try {
    const onProbe = (event: unknown): boolean => !isFocused || log.add(event);
    session = new Session(await engineWith(program), program.entry, { seed: SEED, steps, onProbe });
    const runner = session.module as unknown as Runner;
    runner.run(path, reporter, forGuest);
    if (options.mutant === undefined) Object.assign(run, runner.summary(), { utilities: runner.utilities });
  } catch (error) {
    if (error instanceof Stopped)
      run.stopped = { limit: error.limit, name, wasSwitchedOn, stack: error.guestStack, call };
    else if (error instanceof StudentError || error instanceof Uncaught) fail(error.thrown);
    else throw error;
  }
  const { events, truncated } = log;
  return {
    ...run,
    events,
    truncated,
    steps: session?.stepsUsed ?? 0,
    polls: session?.polls ?? 0,
    printed: takePrinted() ?? run.printed,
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
