// What is graded after the other tasks, because it is scaled by how much of them works.
import type { Files } from "../analysis/files.ts";
import type { Findings } from "../analysis/rules.ts";
import { messageOf } from "../base/fault.ts";
import type { AnswerKey } from "../course/key.ts";
import type { Row } from "../course/rubric.ts";
import type { Task, TestsPart } from "../course/task.ts";
import type { Note } from "../report/report.ts";
import type { Submission } from "../workspace/submission.ts";
import { graderError } from "./explain.ts";
import { flagsOf } from "./grade-rules.ts";
import { compile } from "./grade-task.ts";
import type { GradedTask } from "./score.ts";
import { gradeTests, testFilesOf } from "./tests/grade-tests.ts";
import type { Tested } from "./tests/hunt.ts";
import { unlessKilled, type Workers } from "./workers.ts";

/** A submission whose tasks of code have been graded. */
export interface Work {
  workers: Workers;
  key: AnswerKey;
  submission: Submission;
  /** With the files that were given. */
  files: Files;
  graded: readonly GradedTask[];
}

/** What the rules of a rubric's row came to. */
export interface RowReview {
  score: number;
  notes: Note[];
  flags?: Note[];
}

const TOO_COMPLEX: Findings = {
  faults: [],
  flags: [{ message: "The code is too tangled for the compiler." }],
};

/** Every task, in the course's order, and the reviews by row id. */
export async function review(work: Work): Promise<{ tasks: GradedTask[]; rows: Map<string, RowReview> }> {
  const { tasks, rubric } = work.workers.course;
  const graded = tasks.map((task) =>
    task.tests
      ? gradeTestTask(work, task, task.tests)
      : (work.graded.find((done) => done.task === task) as GradedTask),
  );
  const rows = (rubric?.rows ?? [])
    .filter(({ rules }) => rules)
    .map(async (row) => [row.id, await reviewRow(work, row)] as const);
  const [allTasks, allRows] = await Promise.all([Promise.all(graded), Promise.all(rows)]);
  return { tasks: allTasks, rows: new Map(allRows) };
}

/** The share of the points for behaviour that were earned, without extra credit. */
function workingShare(graded: readonly GradedTask[]): number {
  let earned = 0;
  let all = 0;
  for (const { task, passed } of graded.filter(({ task }) => !task.options.extra)) {
    for (const check of task.checks) {
      all += task.pointsOf(check);
      if (passed[check.name]) earned += task.pointsOf(check);
    }
  }
  return all > 0 ? earned / all : 1;
}

async function reviewRow({ workers, files, graded }: Work, row: Row): Promise<RowReview> {
  const working = workingShare(graded);
  const names = Object.keys(row.rules ?? {});
  const entries = graded
    .filter(({ file, status }) => file in files && status !== "syntax-error")
    .map(({ file }) => file);
  if (working === 0 || entries.length === 0) return { score: 0, notes: [] };
  const findings: Note[][] = [];
  const flags: Note[] = [];
  for (const name of names) {
    const found =
      (await unlessKilled(workers.analyse("applyRowRule", files, entries, row.id, name))) ?? TOO_COMPLEX;
    findings.push(found.faults);
    if (found.faults.length === 0) flags.push(...flagsOf(name, found));
  }
  const met = findings.filter((found) => found.length === 0).length;
  const scale = { message: `Scaled by the ${Math.floor(working * 100)}% of your code that works.` };
  // Only the first few notes are shown, so each broken rule gets a word in before any has a second.
  const notes = [
    ...findings.flatMap((found) => found.slice(0, 1)),
    ...findings.flatMap((found) => found.slice(1, 10)),
  ];
  return {
    score: (row.points * working * met) / names.length,
    notes: working < 1 ? [scale, ...notes] : notes,
    flags,
  };
}

async function gradeTestTask(work: Work, task: Task, part: TestsPart): Promise<GradedTask> {
  const { workers, submission, graded } = work;
  // The tests meet the code as the checks did.
  const files: Files = Object.assign({}, work.files, ...graded.map(({ cleared }) => cleared));
  const subject = { workers, task, files, entry: task.path };
  const paths = testFilesOf(submission.files);
  const grade = async (): Promise<GradedTask> => {
    const progress = { paths, tested: await testedIn({ ...work, files }), working: workingShare(graded) };
    const result = await gradeTests(subject, part, progress);
    const typeErrors = ((await unlessKilled(workers.analyse("typeErrors", files, paths))) ?? [])
      .flat()
      .filter(({ file }) => file?.startsWith(task.path));
    return {
      ...result,
      task,
      file: task.path,
      warnings: [...(result.warnings ?? []), ...typeErrors],
      typeErrors,
    };
  };
  return grade().catch((error: unknown) => ({
    ...graderError(subject, messageOf(error), (error as Error).stack),
    task,
    file: task.path,
    passed: {},
    typeErrors: [],
  }));
}

/** Private cases are left out, so that students and their teacher count the same mutants. */
async function testedIn({ workers, files, graded, key }: Work): Promise<Tested[]> {
  const tested: Tested[] = [];
  for (const { task, file, passed } of graded) {
    const byCheck = Object.entries(key[task.id]?.cases ?? {}).filter(([name]) => passed[name]);
    const compiled = byCheck.length > 0 ? await compile({ workers, task, files, entry: file }) : undefined;
    const cases = Object.fromEntries(byCheck.map(([name, all]) => [name, all.filter((one) => !one.private)]));
    if (compiled && "program" in compiled) tested.push({ task, program: compiled.program, cases });
  }
  return tested;
}

/** A test task has no module of its own. Code that is tried at its door sees those of all the other tasks. */
export function benchOf(tasks: readonly Task[], files: Files): { files: Files; entry: string } {
  const entry = "everything.ts";
  const lines = tasks.filter(({ path }) => path in files).map(({ path }) => `export * from "./${path}";`);
  return { files: { ...files, [entry]: lines.join("\n") }, entry };
}
