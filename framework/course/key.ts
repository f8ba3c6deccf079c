/** The inputs of every check, with the answers that the solution gave. */
export type AnswerKey = Record<string, TaskKey>;

export interface TaskKey {
  /** By check, smallest input first. */
  cases: Record<string, Case[]>;
  /** The public ones first. */
  suites?: SuiteKey[];
  /** The hint for each known mistake, by the fingerprint of its answers. */
  hints: Record<string, string>;
}

/** Values are in the sandbox's encoding. */
export interface Case {
  input: string;
  /** For a check with no judge of its own. */
  answer?: string;
  /** For a judge: what `record` kept, and in words what kind of value the solution gave. */
  recorded?: string;
  shape?: string;
  /** The type of a crash that `tools.outcome` met in the solution, and so allows in a student's code. */
  crash?: string;
  /** For an `efficient` check: the solution's steps, with those of its built-ins. */
  work?: number;
  seed: number;
  /** Only the teacher has this case, and no feedback may reveal it. */
  private?: true;
}

/** Examples with literal answers, by check. */
export type Examples = Record<string, readonly (readonly [input: unknown, answer: unknown])[]>;

/** A test file and its helpers, by paths under `tests/`. */
export interface SuiteFiles {
  entry: string;
  /** Each import leads to another of these, or to a file in `src/`. */
  files: Record<string, { text: string; imports: Record<string, string> }>;
  /** Only the teacher has it, and no feedback may reveal it. */
  private?: true;
}

/** A suite, with what was learnt by running it on the solution and on the stub. */
export interface SuiteKey extends SuiteFiles {
  /** Those that count, in order. A free one is passed by the stub too. */
  tests: { name: string; asserts: boolean; steps: number; isFree?: boolean }[];
  exports: string[];
  replaces: string[];
  /** What the stub throws in place of an answer. */
  stubErrors: string[];
}

/** The files of all the suites. */
export function suiteTexts(key: Record<string, Pick<TaskKey, "suites">>): Record<string, string> {
  const files = Object.values(key).flatMap(({ suites = [] }) =>
    suites.flatMap((suite) => Object.entries(suite.files)),
  );
  return Object.fromEntries(files.map(([path, { text }]) => [path, text]));
}
