import type { Files } from "../analysis/files.ts";
import { clip } from "../base/words.ts";
import type { Problem, Report, Status, TaskReport } from "../report/report.ts";

/** The students whose code for one task goes wrong in the same way. */
export interface Mistake {
  /** From 0. */
  task: number;
  /** By their places in the gradebook. The example is the first one's. */
  students: number[];
  example: { status: Status; problem: Problem; code: string };
}

const NO_ATTEMPT: readonly Status[] = ["not-started", "grader-error"];
const MAX_EXAMPLE_CHARACTERS = 2000;

export class MistakeTally {
  private readonly mistakes = new Map<string, Mistake>();

  /** The tally comes out the same in whatever order the students are added. */
  add(student: number, { tasks }: Report, files: Files): void {
    for (const [index, task] of tasks.entries()) {
      const { status, problem } = task;
      const code = files[problem?.file ?? task.file];
      if (!problem || code === undefined || NO_ATTEMPT.includes(status)) continue;
      const key = JSON.stringify([index, status, behaviourOf(task, problem)]);
      const example = { status, problem, code: clip(withoutDocs(code), MAX_EXAMPLE_CHARACTERS) };
      const mistake = this.mistakes.get(key) ?? { task: index, students: [], example };
      if (student < (mistake.students[0] ?? student)) {
        mistake.example = example;
        mistake.students.unshift(student);
      } else mistake.students.push(student);
      this.mistakes.set(key, mistake);
    }
  }

  /** The most common first. */
  ranked(): Mistake[] {
    const all = [...this.mistakes.values()];
    for (const { students } of all) students.sort((a, b) => a - b);
    const first = ({ students }: Mistake): number => students[0] ?? 0;
    return all.sort(
      (a, b) => b.students.length - a.students.length || a.task - b.task || first(a) - first(b),
    );
  }
}

function behaviourOf(
  { status }: TaskReport,
  { fingerprint, check, call, actual, message }: Problem,
): unknown {
  if (fingerprint) return fingerprint;
  if (status === "failed") return [check, call, actual];
  // One error reads differently for each student's own names and line numbers.
  return message.replace(/"[^"]{2,}"|'[^']{2,}'|`[^`]{2,}`|\d+/g, "");
}

/** The stub's own comment is the same for everybody. */
function withoutDocs(code: string): string {
  return code.replace(/^\/\*\*[\s\S]{0,2000}?\*\/\n/gm, "").trim();
}
