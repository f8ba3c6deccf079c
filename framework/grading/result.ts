import type { Files } from "../analysis/files.ts";
import type { Advice } from "../analysis/notes.ts";
import type { Task } from "../course/task.ts";
import { statusOf } from "../report/problem-codes.ts";
import type { CheckReport, Note, Output, Problem } from "../report/report.ts";
import type { TestTarget } from "./cases/attempt.ts";
import type { Failure } from "./cases/failure.ts";

/** How one task came out, before points are counted. */
export interface TaskResult {
  /** By check or rule. One that was not run is absent. */
  passed: Record<string, boolean>;
  /** For a part that did not pass, but earns a share of its points: that share, from 0 to 1. */
  shares?: Record<string, number>;
  /** For a suite: its tests. */
  tests?: TestResult[];
  /** The exports that were graded. */
  used?: string[];
  /** Absent on a pass. */
  problem?: Problem;
  /** Why each check or test failed, where `problem` tells of only one. No report holds these. */
  losses?: Loss[];
  /** What each broken rule found. */
  findings?: Record<string, Advice[]>;
  /** What the rules could not decide. */
  flags?: Note[];
  /** The top-level statements that failed. */
  crashes?: Note[];
  warnings?: Note[];
  output?: Output;
  failsPrivately?: true;
  /** What to tell a student who has not begun: none of their own code ran. */
  firstStep?: Advice;
  /** The public case behind `problem`, so that it can be traced. */
  failure?: Failure;
  failingTest?: TestTarget;
  /** The files that were graded without their try-out lines, as they then were. */
  cleared?: Files;
}

/** A failure in brief. That of a private case shows its input, and is for the teacher alone. */
export interface Loss extends Problem {
  check: string;
  isPrivate?: true;
}

export interface TestResult extends Pick<CheckReport, "name" | "status"> {
  /** Its part of the suite's points, and the part that it earned, from 0 to 1. */
  share: number;
  earned: number;
}

export interface GradedTask extends TaskResult {
  task: Task;
  file: string;
  typeErrors: Note[];
}

/**
 * A task is not started if none of the student's own code ran, or if its file is still as it was handed out.
 * Then it earns nothing, even if the file came half-finished.
 */
export function markNotStarted(graded: GradedTask, files: Files, given: Files): GradedTask {
  const { task, problem, file } = graded;
  const isAsHandedOut = file in files && files[file] === given[task.path];
  const isUnchanged =
    isAsHandedOut && problem && !["grader-error", "syntax-error"].includes(statusOf(graded));
  const message = `${file} is still as you received it. Open it, and finish it.`;
  const firstStep = graded.firstStep ?? (isUnchanged ? { ...problem, file, message } : undefined);
  return firstStep
    ? {
        ...graded,
        passed: {},
        shares: {},
        tests: undefined,
        losses: [],
        problem: { ...firstStep, code: "not-started" },
      }
    : graded;
}

/** The share of the points for behaviour that were earned, without extra credit. */
export function workingShare(graded: readonly GradedTask[]): number {
  const required = graded.filter(({ task }) => !task.options.extra);
  const all = required.reduce((sum, { task }) => sum + task.checkPoints(), 0);
  const earned = required.reduce((sum, { task, passed }) => sum + task.checkPoints(passed), 0);
  return all > 0 ? earned / all : 1;
}

/** What only the teacher knows about a submission. */
export interface TeacherMarks {
  /** Scores for manual rows, and in place of automatic ones, by row id. With no rubric, by task id. */
  rows?: Readonly<Record<string, number>>;
  /** How many students handed this in together. The default is what the submission says, or else 1. */
  teamSize?: number;
}
