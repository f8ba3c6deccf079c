// What a teacher's suite needs before it runs, and what is noted while it does.

import { encode } from "../codec.ts";
import { resetConsole } from "../guest/console.ts";
import { describeThrown } from "../guest/errors.ts";
import { builtIns, exportedNames, findExport, loadExports, steps } from "../guest/modules.ts";
import { pauseProbes, startProbes } from "../guest/probes.ts";
import { clearTimers } from "../guest/timers.ts";
import { show } from "../show.ts";
import { nameOfDefault } from "../transcript.ts";
import { lockBuiltIns } from "./built-in-lock.ts";
import {
  CALL_PROBES,
  callsMade,
  codeOf,
  directCall,
  type Logged,
  latestCall,
  listeners,
  ownExport,
} from "./call-log.ts";
import { dialect } from "./dialect.ts";
import type { Tally } from "./expect.ts";
import {
  type Reporter,
  type RunSummary,
  type ShownCall,
  type SuiteOptions,
  WHOLE_MODULE,
} from "./protocol.ts";

const MOST_COMPARISONS = 10;

/** Loads the student's file by itself, so that its try-out code is no part of any test. */
export function prepareSuite({
  entry,
  isJest,
  exports: wanted,
  replaces,
  focus,
}: SuiteOptions): RunSummary["exports"] {
  dialect.isJest = isJest;
  if (focus) Object.defineProperty(globalThis, "__calls", { value: CALL_PROBES });
  pauseProbes();
  lockBuiltIns(builtIns, replaces);
  const exports = loadExports(entry);
  clearTimers();
  const isWhole = typeof exports === "function";
  const exported = [...(isWhole ? [WHOLE_MODULE] : []), ...Object.keys(exports ?? {})];
  const lost: string[] = [];
  const missing = wanted.filter((name) => {
    if (name === WHOLE_MODULE || name === "default") return !exported.includes(name);
    if (name in Object(exports)) return false;
    // A lost `export` is no reason to fail a right answer.
    const [value] = findExport(entry, name) ?? [];
    return value === undefined || !(Reflect.set(Object(exports), name, value) && lost.push(name));
  });
  for (const [name, value] of Object.entries(exports ?? {}))
    ownExport(value, name === "default" ? nameOfDefault(Object(value).name) : name);
  if (isWhole) ownExport(exports, nameOfDefault(Object(exports).name));
  return { exported, declared: exportedNames(entry), missing, lost };
}

/** Gives each test the steps and the output of a case. The function that it returns says what a failure called. */
export function beginTest(
  number: number,
  tally: Tally,
  { focus, extraSteps }: SuiteOptions,
  reporter: Reporter,
): () => ShownCall | undefined {
  steps.used = -(extraSteps[number] ?? 0);
  resetConsole();
  if (!focus) return () => undefined;
  const start = callsMade();
  let isOn = false;
  listeners.beforeCall = (entry) => {
    if (number !== focus.test) return;
    if (focus.isEndless) reporter.calling(shown(entry));
    if (isOn || entry.number < (focus.from ?? Infinity)) return;
    isOn = true;
    startProbes(false);
    reporter.focused();
  };
  let comparisons = 0;
  tally.onMatched = (passed) => {
    const { subject, matcher, expected } = tally.latest ?? {};
    const entry = matcher === "equals" ? latestCall(start, subject) : undefined;
    const call = entry && directCall(entry);
    if (!call || (passed && ++comparisons > MOST_COMPARISONS)) return;
    try {
      reporter.compared(encode({ ...call, expected, actual: subject, passed }));
    } catch {
      // Only plain data is evidence for a hint.
    }
  };
  return () => {
    const { subject, matcher, expected } = tally.latest ?? {};
    const last = latestCall(start);
    const judged =
      tally.latest && !last?.thrown && matcher !== "throws" ? latestCall(start, subject) : undefined;
    const entry = judged ?? last;
    const throwing =
      entry && matcher === "throws" && typeof subject === "function"
        ? throwingOf(entry, expected)
        : undefined;
    return entry && { ...shown(entry), isJudged: judged !== undefined, throwing };
  };
}

function shown(entry: Logged): ShownCall {
  const args = directCall(entry)?.args;
  return {
    ...codeOf(entry),
    args: args?.some((argument) => typeof argument === "function") ? undefined : args,
  };
}

function throwingOf({ thrown, result }: Logged, wanted: unknown): ShownCall["throwing"] {
  const saying = (text: unknown): string => `a thrown error that says ${show(text)}`;
  const expected =
    typeof wanted === "function"
      ? `a thrown ${wanted.name}`
      : wanted
        ? saying(Object(wanted).message ?? wanted)
        : "a thrown error";
  if (!thrown) return { expected, actual: show(result, { width: 72 }) };
  const error = describeThrown(thrown[0]);
  return {
    expected,
    actual: `a thrown ${error.name || "value"} that says ${show(error.message)}`,
    crash: error.isCrash ? error : undefined,
  };
}
