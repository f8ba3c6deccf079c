import type { Grader } from "../../grading/grader.ts";
import type { Compiled } from "../../grading/subject.ts";
import { runTrial } from "../../grading/trace.ts";
import type { Report } from "../../report/report.ts";
import type { Submission } from "../../workspace/submission.ts";

type Answers = { answers: unknown[] } | { problem: { message: string } };

/** The functions of the tasks that pass, under the names by which a game asks for them. They run in the sandbox. */
export class StudentFunctions<Name extends string> {
  private constructor(private readonly compiled: ReadonlyMap<string, Compiled>) {}

  /** @param tasks the id of the task behind each rule. */
  static async load<Name extends string>(
    grader: Grader,
    submission: Submission,
    report: Report | undefined,
    tasks: Partial<Record<Name, string>>,
  ): Promise<StudentFunctions<Name>> {
    const compiled = new Map<string, Compiled>();
    for (const [rule, taskId] of Object.entries<string | undefined>(tasks)) {
      const task = report?.tasks.find(({ id, status }) => id === taskId && status === "passed");
      const code = task && (await grader.compile(submission, task.id));
      if (code && "program" in code) compiled.set(rule, code);
    }
    return new StudentFunctions(compiled);
  }

  has(rule: Name): boolean {
    return this.compiled.has(rule);
  }

  /** Differs whenever the rule's code does. */
  versionOf(rule: Name): string | undefined {
    const modules = this.compiled.get(rule)?.program.modules;
    return modules && JSON.stringify(Object.values(modules).map(({ code }) => code));
  }

  /** With a seed, each call gets the sandbox's seeded `Math.random` as its last argument. */
  async call(rule: Name, calls: unknown[][], seed?: number): Promise<Answers> {
    const { subject, program } = this.compiled.get(rule) as Compiled;
    const last = seed === undefined ? [] : ["Math.random"];
    const written = calls.map(
      (args) => `${subject.task.id}(${[...args.map((arg) => JSON.stringify(arg)), ...last].join(", ")})`,
    );
    // JSON turns instances of the student's own classes into their data.
    const code = `JSON.stringify([${written.join(", ")}])`;
    const { value, problem } = await runTrial(subject, program, { code, seed }, written.join(";\n"));
    if (problem) return { problem: problem };
    try {
      return { answers: Array.from(JSON.parse(value as string)) };
    } catch {
      return { problem: { message: "Your code gave an answer that is far too large." } };
    }
  }
}
