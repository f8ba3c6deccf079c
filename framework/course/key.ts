/** The inputs of every check, with the answers that the solution gave. */
export type AnswerKey = Record<string, TaskKey>;

export interface TaskKey {
  /** By check, smallest input first. */
  cases: Record<string, Case[]>;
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
