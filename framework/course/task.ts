import type { Check, Share } from "./check.ts";
import type { Device } from "./device.ts";
import { isProgram, type ProgramCheck, runProgram } from "./program.ts";
import type { Rule } from "./rule.ts";

export interface TaskOptions {
  /** The student's file, under `src/`, ending in .ts or .js. The solution has the same name. */
  file: string;
  title: string;
  /** The default is the file's name without its ending. */
  id?: string;
  /** The default is 20. */
  points?: number;
  /** Extra credit: it adds to the score, but not to the maximum. */
  extra?: boolean;
  /** The id of the rubric row that the points count under. */
  row?: string;
  device?: Device;
  /** Raises the limits on one case, for a task whose right answers work hard. */
  limits?: { steps?: number; seconds?: number };
  /**
   * Classes and functions of the grader's that run in the sandbox, as if the student's file exported them.
   * Each is copied there as text, so it can use nothing outside itself.
   */
  fixtures?: Readonly<Record<string, object>>;
}

export type AnyCheck = Check<Record<string, unknown>, unknown, unknown, unknown>;

/** The things that a task's points are divided among. */
export type Part = CheckPart | RulePart | TestsPart | SuitePart;
export type CheckPart = { kind: "check"; name: string } & AnyCheck;
export type RulePart = { kind: "rule"; name: string } & Rule;
export type TestsPart = { kind: "tests"; name: string } & Share;
/** All of a task's suites are one part, whose tests share its points. */
export type SuitePart = { kind: "suite"; name: string; files: string[] } & SuiteOptions;

export interface SuiteOptions extends Share {
  /** The names of tests to leave out. */
  skip?: readonly string[];
}

const DEFAULT_POINTS = 20;

/** A test that draws a thousand random numbers, and checks each, is a fair one. */
const TEST_LIMITS = { steps: 5_000_000, seconds: 10 };

/** One door. Make one with {@link defineTask}. */
export class Task<Code = unknown> {
  /** @internal */
  constructor(
    /** @internal */
    readonly options: TaskOptions,
    /** @internal A stack trace from where the task was defined, to name its file in a message. */
    readonly origin: string,
    /** @internal */
    readonly parts: readonly Part[] = [],
    /** @internal The name of what grades it, in grading/kinds/. */
    readonly kind: "checks" | "student-tests" = "checks",
    /** @internal The file or folder within a submission. */
    readonly path = `src/${options?.file}`.normalize(),
  ) {}

  /** Adds a check of behaviour. The student reads `name`, so say what right code does. */
  check<Input, Result, Recorded = undefined>(
    name: string,
    check: Check<Code, Input, Result, Recorded>,
  ): Task<Code> {
    return this.with({ ...(check as unknown as AnyCheck), kind: "check", name });
  }

  /** Adds a check that runs the file as a program, types lines to it, and judges what it prints. */
  program<Recorded = undefined>(name: string, check: ProgramCheck<Recorded>): Task<Code> {
    return this.check(name, { run: runProgram, ...check });
  }

  /**
   * Grades by a jest or vitest file beside the graders. Its tests share the points, and those that are marked as
   * skipped are switched on. A test file in the course's solutions that imports the same file is a private one.
   */
  suite(file: string, options: SuiteOptions = {}): Task<Code> {
    const earlier = this.suitePart;
    const skip = [earlier?.skip ?? [], options.skip ?? []].flat();
    const part: SuitePart = {
      name: file,
      ...earlier,
      ...options,
      kind: "suite",
      files: [...(earlier?.files ?? []), file],
      skip,
    };
    const others = this.parts.filter((other) => other !== earlier);
    return new Task(this.options, this.origin, [...others, part], this.kind, this.path);
  }

  /** Adds a rule on the structure of the code. */
  rule(name: string, rule: Rule<Code>): Task<Code> {
    return this.with({ ...(rule as Rule), kind: "rule", name });
  }

  /** @internal */
  get id(): string {
    return this.options.id ?? this.options.file.normalize().replace(/^.*\/|\.[^.]*$/g, "");
  }

  /** @internal */
  get points(): number {
    return this.options.points ?? DEFAULT_POINTS;
  }

  /** @internal */
  get checks(): CheckPart[] {
    return this.parts.filter((part) => part.kind === "check");
  }

  /** @internal */
  get suitePart(): SuitePart | undefined {
    return this.parts.find((part) => part.kind === "suite");
  }

  /** @internal A suite says by itself what the code must export, and the stubs that come with one are of any kind. */
  get hasOnlySuite(): boolean {
    return this.suitePart !== undefined && this.checks.length === 0;
  }

  /** @internal The parts that run the code, as against those that read it. */
  get behaviour(): (CheckPart | SuitePart)[] {
    return this.parts.filter((part) => part.kind === "check" || part.kind === "suite");
  }

  /** @internal Whether its file is run as a program, by some of its checks or by all. */
  get hasProgram(): boolean {
    return this.checks.some(isProgram);
  }

  /** @internal */
  get device(): Device {
    return this.options.device ?? { kind: this.hasProgram ? "terminal" : "form" };
  }

  /** @internal */
  get rules(): RulePart[] {
    return this.parts.filter((part) => part.kind === "rule");
  }

  /** @internal */
  pointsOf(part: Part): number {
    const named = this.parts.reduce((sum, { points }) => sum + (points ?? 0), 0);
    const sharing = this.parts.filter(({ points }) => points === undefined).length;
    return part.points ?? (this.points - named) / sharing;
  }

  /** @internal What the checks that passed are worth. Without `passed`, what all of them are. */
  checkPoints(passed?: Readonly<Record<string, boolean>>): number {
    return this.behaviour.reduce(
      (sum, check) => sum + (!passed || passed[check.name] ? this.pointsOf(check) : 0),
      0,
    );
  }

  private with(part: Part): Task<Code> {
    return new Task(this.options, this.origin, [...this.parts, part], this.kind, this.path);
  }
}

/**
 * Starts a task. `Code` is the type of the student's module: pass `typeof` the solution's, imported with
 * `import type`. Without it, `run` is not type-checked.
 */
// biome-ignore lint/suspicious/noExplicitAny: a grader must be able to call what it has no type for
export function defineTask<Code = Record<string, any>>(options: TaskOptions): Task<Code> {
  return new Task(options, new Error().stack ?? "");
}

/**
 * The task of writing vitest tests, in `test/`, for the course's other tasks. Its score is the share of mutants
 * of the student's own code that the tests catch, scaled by how much of that code works. The default id is "tests".
 */
export function defineTestTask(options: Omit<TaskOptions, "file" | "fixtures">): Task {
  const part: TestsPart = { kind: "tests", name: "catches the bugs that are planted in your code" };
  const limits = { ...TEST_LIMITS, ...options.limits };
  return new Task(
    { ...options, file: "tests.ts", limits },
    new Error().stack ?? "",
    [part],
    "student-tests",
    "test/",
  );
}
