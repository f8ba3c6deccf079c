// What Node does between one callback and the next: promise jobs first, then timers and input.
import { ask } from "./host.ts";
import { clockTime, moveClockTo } from "./seeded.ts";
import { fireNextTimer, hasTimerToWaitFor } from "./timers.ts";

const NativePromise = Promise;

/** What a program or a test adds to the loop. */
export const program = {
  isRunning: false,
  /** A test has fake timers, which fire only when it says so. */
  holdsTimers: false,
  /** Outside a program too, a rejection that nothing handles is `fatal`. */
  mindsRejections: false,
  /** Hands the next line to whatever is listening, and says whether anything was. */
  feedInput: (): boolean => false,
  /** An error that ends the program, and that no caller is there to catch. */
  fatal: undefined as [unknown] | undefined,
};

/** Takes a value that nothing uses. In Node, a promise among those ends the program if it is rejected. */
export function drop(value: unknown): void {
  if (!(program.isRunning || program.mindsRejections) || !(value instanceof NativePromise)) return;
  value.catch((error: unknown) => {
    program.fatal ??= [error];
  });
}

function runWhile(hasNext: () => boolean): void {
  do {
    ask(["run-jobs"]);
    const { fatal } = program;
    program.fatal = undefined;
    if (fatal) throw fatal[0];
  } while (hasNext());
}

function fireTimer(latest: number): boolean {
  const fired = fireNextTimer(latest);
  drop(fired?.[0]);
  return fired !== undefined;
}

function runNextCallback(latest = Infinity): boolean {
  if (program.holdsTimers) return false;
  if (fireTimer(clockTime())) return true;
  return (program.isRunning && program.feedInput()) || (hasTimerToWaitFor() && fireTimer(latest));
}

export function runToEnd(): void {
  runWhile(runNextCallback);
}

export function advance(milliseconds: number): void {
  const end = clockTime() + milliseconds;
  runWhile(() => fireTimer(end));
  moveClockTo(end);
}

/** An `await` for code that cannot pause: a grader, the test runner, or a file's top level. */
export function waitFor(promise: unknown, timeout = Infinity): unknown {
  const latest = clockTime() + timeout;
  let outcome: (() => unknown) | undefined;
  NativePromise.resolve(promise).then(
    (value) => {
      outcome = () => value;
    },
    (reason: unknown) => {
      outcome = () => {
        throw reason;
      };
    },
  );
  runWhile(() => !outcome && runNextCallback(latest));
  if (!outcome) throw new Error("A promise never settled.");
  return outcome();
}
