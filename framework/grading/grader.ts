import { type Files, filesUsedBy } from "../analysis/files.ts";
import { Fault, messageOf } from "../base/fault.ts";
import { likelyName, listOf } from "../base/words.ts";
import type { Course } from "../course/course.ts";
import type { Task } from "../course/task.ts";
import type { Note, Report, Trace, Trial } from "../report/report.ts";
import type { Program } from "../sandbox/protocol.ts";
import { locate } from "../workspace/locate.ts";
import type { CoursePack } from "../workspace/pack.ts";
import type { Submission } from "../workspace/submission.ts";
import { statedTeamSize } from "./deductions.ts";
import { type Explained, graderError, type Subject, targetOf } from "./explain.ts";
import { compile, gradeTask, type TaskResult } from "./grade-task.ts";
import { benchOf, review } from "./review.ts";
import { buildReport, type GradedTask, type Marks } from "./score.ts";
import type { Compiled } from "./student-rules.ts";
import { exampleCall, tryOut, withSteps } from "./trace.ts";
import { unlessKilled, Workers } from "./workers.ts";

/** A task's code, found and compiled, or the reason why it could not be. */
type Prepared = { task: Task; file: string; notes: Note[] } & (
  | { subject: Subject; program: Program }
  | Explained
);

const UNCHECKED: Note = { message: "The types could not be checked, because one of them is too complex." };

/** The one grading path. The terminal, the game and the gradebook all draw what this returns. */
export class Grader {
  readonly course: Course;
  /** Each task's last result, so that a save regrades only the tasks that it touches. */
  private readonly latest = new Map<Task, { sources: string; result: TaskResult }>();

  constructor(
    private readonly pack: CoursePack,
    private readonly workers = new Workers(pack),
  ) {
    this.course = workers.course;
  }

  async grade(submission: Submission, marks: Marks = {}): Promise<Report> {
    const files = this.filesOf(submission);
    const preparing = this.course.tasks
      .filter(({ tests }) => !tests)
      .map((task) => this.prepare(task, submission, files));
    // Types are checked on one thread while the cases run on the other.
    const typing = Promise.all(preparing).then((prepared) => this.typeErrors(prepared, files));
    const grading = preparing.map(async (pending): Promise<GradedTask> => {
      const prepared = await pending;
      const result = await this.resultOf(prepared);
      const typeNotes = (await typing).get(prepared.task) ?? [];
      const { crashes = [] } = result;
      // A type error on a line that crashed would only say the same again.
      const isNew = ({ file, line }: Note): boolean =>
        !crashes.some((crash) => crash.file === file && crash.line === line);
      const warnings = [
        ...prepared.notes,
        ...crashes,
        ...(result.warnings ?? []),
        ...typeNotes.filter(isNew),
      ];
      const typeErrors = typeNotes.filter((note) => note !== UNCHECKED);
      return { ...result, task: prepared.task, file: prepared.file, warnings, typeErrors };
    });
    const [graded] = await Promise.all([Promise.all(grading), typing]);
    const work = { workers: this.workers, key: this.pack.key, submission, files, graded };
    const { tasks, rows } = await review(work);
    const teamSize = marks.teamSize ?? statedTeamSize(submission);
    return buildReport(this.pack.id, this.course, tasks, { ...marks, teamSize }, rows);
  }

  /** Runs a call, or a few lines that end in an expression, with the task's exports in scope. */
  async run(submission: Submission, taskId: string, code: string): Promise<Trial> {
    const prepared = await this.prepare(this.task(taskId), submission);
    if ("problem" in prepared) return { call: code, problem: prepared.problem };
    return tryOut(prepared.subject, prepared.program, { code }, code);
  }

  /** A task's code, for a game that calls it at every turn. Gives nothing if it does not compile. */
  async compiled(submission: Submission, taskId: string): Promise<Compiled | undefined> {
    const prepared = await this.prepare(this.task(taskId), submission);
    return "program" in prepared ? prepared : undefined;
  }

  /** Runs `code`, or else the task's first failing case, line by line. */
  async trace(submission: Submission, taskId: string, code?: string): Promise<Trace> {
    const prepared = await this.prepare(this.task(taskId), submission);
    const noSteps = { call: code ?? "", steps: [], truncated: false, sources: {} };
    if ("problem" in prepared) return { ...noSteps, problem: prepared.problem };
    const { subject, program, task } = prepared;
    if (code !== undefined)
      return withSteps(subject, { code }, await tryOut(subject, program, { code }, code));
    if (task.tests)
      throw new Fault('A test cannot be traced. Name the code that it runs, as in --call "...".');
    const { failure, problem, output, cleared } = await this.resultOf(prepared);
    const target = failure && targetOf(failure);
    if (!failure || !target) {
      const example = await exampleCall(subject, program, this.pack.key[task.id]?.cases ?? {});
      throw new Fault(
        `No case of ${task.id} fails. Name the call to trace${example ? `, as in --call "${example}"` : " with --call"}.`,
      );
    }
    const outcome = failure.verdict.kind === "wrong" ? { returned: failure.actual } : { problem };
    const trial = { call: failure.call ?? "", printed: output?.text, ...outcome };
    return {
      ...(await withSteps({ ...subject, files: { ...subject.files, ...cleared } }, target, trial)),
      expected: problem?.expected,
    };
  }

  /** The task whose file gives what `code` calls. */
  taskCalledBy(code: string): string | undefined {
    const exports = (path: string, name: string): boolean =>
      new RegExp(`^export [a-z ]*\\b${name}\\b`, "m").test(this.pack.given[path] ?? "");
    const names = code.match(/\w+/g) ?? [];
    return names
      .flatMap((name) => this.course.tasks.filter(({ id, path }) => id === name || exports(path, name)))
      .at(0)?.id;
  }

  close(): Promise<void> {
    return this.workers.close();
  }

  private task(id: string): Task {
    const { tasks } = this.course;
    const found = tasks.find((task) => task.id === id) ?? tasks[Number(id) - 1];
    if (found) return found;
    const ids = tasks.map((task) => task.id);
    const likely = likelyName(id, ids);
    const cause =
      id === ""
        ? "Name a task, as in make trace TASK=name or npm run trace name."
        : `There is no task "${id}".`;
    throw new Fault(`${cause} ${likely ? `Did you mean ${likely}?` : `The tasks are ${listOf(ids)}.`}`);
  }

  /** A given file that is not the student's to write, such as a file of types, need not be handed in. */
  private filesOf({ files }: Submission): Files {
    const isTaskFile = (path: string): boolean => this.course.tasks.some((task) => task.path === path);
    return {
      ...Object.fromEntries(Object.entries(this.pack.given).filter(([path]) => !isTaskFile(path))),
      ...files,
    };
  }

  private async prepare(
    task: Task,
    submission: Submission,
    files = this.filesOf(submission),
  ): Promise<Prepared> {
    if (task.tests) {
      const bench = { workers: this.workers, task, ...benchOf(this.course.tasks, files) };
      return { task, file: task.path, notes: [], subject: bench, ...(await compile(bench)) };
    }
    const located = locate(task.path, submission, this.pack.given);
    if ("problem" in located)
      return { task, file: task.path, notes: [], status: "missing", problem: located.problem };
    const subject = { workers: this.workers, task, files, entry: located.path };
    const compiled = await compile(subject).catch((error: unknown) => graderError(subject, messageOf(error)));
    const refusals = Object.entries(submission.refused)
      .filter(([path]) => !this.course.tasks.some((other) => other.path === path))
      .slice(0, 3)
      .map(([file, reason]) => ({ file, message: `${file} was not read. ${reason}` }));
    const known = { task, file: located.path, notes: [...located.notes, ...refusals] };
    return "program" in compiled ? { ...known, subject, ...compiled } : { ...known, ...compiled };
  }

  private async resultOf(prepared: Prepared): Promise<TaskResult> {
    if ("problem" in prepared) return { status: prepared.status, problem: prepared.problem, passed: {} };
    const { task, subject, program } = prepared;
    const paths = filesUsedBy(subject.entry, subject.files);
    // A hint on an import that leads nowhere goes by the names of the other files.
    const sources = JSON.stringify([
      Object.keys(subject.files),
      paths.map((path) => [path, subject.files[path]]),
    ]);
    const latest = this.latest.get(task);
    if (latest?.sources === sources) return latest.result;
    const result = await gradeTask(
      subject,
      program,
      this.pack.key[task.id] ?? { cases: {}, hints: {} },
    ).catch(
      (error: unknown): TaskResult => ({
        ...graderError(subject, messageOf(error), (error as Error).stack),
        passed: {},
      }),
    );
    if (result.status !== "passed" && subject.files[subject.entry] === this.pack.given[task.path]) {
      return untouched(subject.entry, result);
    }
    if (result.status !== "limit-exceeded" && result.status !== "grader-error")
      this.latest.set(task, { sources, result });
    return result;
  }

  private async typeErrors(prepared: readonly Prepared[], files: Files): Promise<Map<Task, Note[]>> {
    const typed = prepared.filter((item) => "program" in item);
    const errors = await unlessKilled(
      this.workers.analyse(
        "typeErrors",
        files,
        typed.map(({ file }) => file),
        Object.fromEntries(typed.map(({ task, file }) => [file, this.pack.given[task.path] ?? ""])),
      ),
    );
    return new Map(typed.map(({ task }, index) => [task, errors?.[index] ?? [UNCHECKED]]));
  }
}

/** A file that is still as it was handed out earns nothing, even if it came half-finished. */
function untouched(file: string, result: TaskResult): TaskResult {
  if (result.status === "not-started" || result.status === "grader-error") return result;
  const problem = {
    ...result.problem,
    file,
    message: `${file} is still as you received it. Open it, and finish it.`,
  };
  return { ...result, status: "not-started", passed: {}, problem };
}
