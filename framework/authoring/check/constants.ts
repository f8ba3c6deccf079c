import { Fault } from "../../base/fault.ts";
import { hundredths } from "../../base/numbers.ts";
import { clip } from "../../base/words.ts";
import type { TaskKey } from "../../course/key.ts";
import type { Task } from "../../course/task.ts";
import { decode } from "../../sandbox/codec.ts";
import { show } from "../../sandbox/show.ts";
import { placeInCourse } from "../../workspace/course-code.ts";
import { runInPlace } from "../record-key.ts";
import type { Claim, Exam } from "./claim.ts";

const MOST_FOR_A_CONSTANT = 1 / 4;
const USUAL_GUESSES = ["true", "false", "0", '""', "[]", "null", "undefined", "argument"];

export async function checkConstants(exam: Exam): Promise<Claim> {
  const faults: Fault[] = [];
  for (const task of exam.workers.course.tasks) {
    const reason = await bestGuess(exam, task);
    if (reason) faults.push(new Fault(reason, placeInCourse(exam.pack, task.origin)));
  }
  return { claim: "no constant answer earns over a quarter of a task", faults };
}

async function bestGuess(exam: Exam, task: Task): Promise<string | undefined> {
  const { cases } = exam.pack.key[task.id] as TaskKey;
  const byCheck = Object.values(cases);
  if (byCheck.length === 0) return undefined;
  const names = (await runInPlace(exam, task, exam.solutions[task.path] ?? "", cases))?.exportsUsed ?? [];
  // A task with one input has one answer, and to give it is to solve the task.
  const hasOneInput = new Set(byCheck.flat().map(({ input }) => input)).size === 1;
  // To pass a check, a constant has to be the answer to its first case, or to that case's first call.
  const answers = hasOneInput
    ? []
    : byCheck.flatMap(([first]) => (first?.answer === undefined ? [] : [decode(first.answer)]));
  const literals = answers
    .flatMap((answer) => (Array.isArray(answer) ? [answer, answer[0]] : [answer]))
    .map((answer) => show(answer, { maxItems: 1000, maxString: 100_000 }));
  for (const guess of new Set([...USUAL_GUESSES, ...literals])) {
    const text = names.map((name) => `export function ${name}(argument) { return ${guess}; }`).join("\n");
    const run = await runInPlace(exam, task, text, cases);
    const passed = task.checks.filter(({ name }) => run?.passed[name]);
    const points = passed.reduce((sum, check) => sum + task.pointsOf(check), 0);
    if (points > task.points * MOST_FOR_A_CONSTANT + 1e-9) {
      const answer = guess === "argument" ? "its argument" : clip(guess, 60);
      return `Code that always returns ${answer} earns ${hundredths(points)} of the ${task.points} points of "${task.id}". Give the check "${passed[0]?.name}" a case with another answer.`;
    }
  }
  return undefined;
}
