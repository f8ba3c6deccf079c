import type { Explanation } from "../analysis/errors/runtime.ts";
import type { Files } from "../analysis/files.ts";
import { isTodo } from "../base/todo.ts";
import { likelyName, listOf } from "../base/words.ts";
import type { Task } from "../course/task.ts";
import { type Problem, type Status, WRONG_ANSWER } from "../report/report.ts";
import type { Thrown } from "../sandbox/protocol.ts";
import { placeInCourse } from "../workspace/course-code.ts";
import type { Target } from "./cases/attempt.ts";
import type { Failure } from "./cases/failure.ts";
import { findCulprits } from "./culprits.ts";
import { explainLimit } from "./explain-limit.ts";
import { unlessKilled, type Workers } from "./workers.ts";

/** One task of one submission, and the threads that can look into it. */
export interface Subject {
  workers: Workers;
  task: Task;
  files: Files;
  entry: string;
}

export interface Explained {
  status: Status;
  problem: Problem;
}

/** Puts a failure into words, at the student's own line. `target` runs the failure again. */
export async function explain(
  subject: Subject,
  failure: Failure,
  target = targetOf(failure),
): Promise<Explained> {
  const { verdict, check, call, args, actual, expected } = failure;
  const seen = { check, call, args, file: subject.entry };
  const isLoading = !call && failure.case !== undefined;
  const when = !isLoading ? "" : " This happened while the file was loading, before any call.";
  switch (verdict.kind) {
    case "wrong": {
      const { message = WRONG_ANSWER, expected, picture, hint } = verdict;
      return { status: "failed", problem: { message, ...seen, expected, actual, picture, hint } };
    }
    case "unusable": {
      const message = `The check could not go on with what your code gave it: ${verdict.reason}.`;
      return { status: "failed", problem: { message, ...seen, actual } };
    }
    case "missing":
      return { status: "missing", problem: explainMissing(subject.entry, verdict.wanted, verdict.found) };
    case "threw": {
      const status =
        verdict.thrown.name === "SyntaxError" && !failure.case && !target ? "syntax-error" : "runtime-error";
      const { message, ...rest } = await explainThrow(subject, verdict.thrown, target);
      const crash = expected ? " That is a crash, and not the error that this call should throw." : "";
      return { status, problem: { message: message + when + crash, ...seen, expected, ...rest } };
    }
    case "stopped": {
      const stop = await explainLimit(subject, verdict, target, isLoading);
      return { status: "limit-exceeded", problem: { ...seen, ...stop } };
    }
    case "grader-threw":
      return graderError(subject, verdict.reason, verdict.stack, check);
  }
}

export function targetOf({ check, case: testCase }: Failure): Target | undefined {
  return check !== undefined && testCase ? { check, case: testCase } : undefined;
}

export function graderError(
  { workers, task }: Subject,
  reason: string,
  stack?: string,
  check?: string,
): Explained {
  const message = `The grader itself failed, which is not your mistake. Please tell your teacher: ${reason}`;
  return {
    status: "grader-error",
    problem: { message, check, ...placeInCourse(workers.bundle, stack, task.origin) },
  };
}

function explainMissing(file: string, wanted: string, found: string[]): Problem {
  const likely = likelyName(wanted, found);
  const has = found.length > 0 ? ` It has ${listOf(found.slice(0, 8))}.` : "";
  return {
    message: `${file} must export ${wanted}, and has nothing of that name.${has}`,
    file,
    hint: likely && `Rename ${likely} to ${wanted}. Spelling and capital letters count.`,
  };
}

async function explainThrow(subject: Subject, thrown: Thrown, target: Target | undefined): Promise<Problem> {
  const { workers, files, entry } = subject;
  const fallback: Explanation = { message: `Your code stopped with ${thrown.name}: ${thrown.message}` };
  const { undefinedElement, ...problem } =
    (await unlessKilled(workers.analyse("explain", files, entry, thrown))) ?? fallback;
  if (isTodo(thrown.message)) {
    return {
      ...problem,
      message:
        "Your code reached this line of the stub. Replace it with your own code, so that every path ends in a return.",
    };
  }
  if (undefinedElement === undefined) return problem;
  const miss = (await findCulprits(subject, target)).findLast(
    (event) => event.kind === "miss" && event.text === undefinedElement,
  );
  if (miss?.kind !== "miss") return problem;
  const emptiness = miss.length === 0 ? "there are no elements at all" : "there is nothing under it";
  const range = miss.length ? `the indexes there run from 0 to ${miss.length - 1}` : emptiness;
  const slip = await unlessKilled(workers.analyse("findSlip", files, entry));
  const fact = `In ${miss.text.replace(/\s+/g, " ")}, the index is ${miss.index} at that moment, and ${range}.`;
  return { ...problem, hint: slip ? `${fact} ${slip.message}` : fact };
}
