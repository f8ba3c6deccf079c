/** Every kind of problem, under the status that it gives its task. */
export const PROBLEM_CODES = {
  failed: [
    "wrong-answer",
    "rejected-answer",
    "wrong-output",
    "wrong-argument",
    "too-slow",
    "broken-rule",
    "failing-test",
    "weak-tests",
    "private-wrong-answer",
  ],
  "not-started": ["not-started"],
  missing: ["missing-file", "missing-export"],
  "syntax-error": [
    "syntax-error",
    "not-code",
    "curly-quote",
    "foreign-syntax",
    "unclosed-text",
    "unbalanced-bracket",
  ],
  "runtime-error": [
    "uncaught-error",
    "unknown-name",
    "used-too-early",
    "undefined-value",
    "not-a-function",
    "read-only",
    "not-iterable",
    "refused-import",
    "todo-reached",
    "no-more-input",
    "private-error",
  ],
  "limit-exceeded": [
    "steps-limit",
    "time-limit",
    "total-time-limit",
    "memory-limit",
    "stack-limit",
    "depth-limit",
    "output-limit",
    "size-limit",
    "too-complex",
    "private-limit",
  ],
  "grader-error": ["grader-error"],
} as const;

export type Status = "passed" | keyof typeof PROBLEM_CODES;

export type ProblemCode = (typeof PROBLEM_CODES)[keyof typeof PROBLEM_CODES][number];

/** The one place where a task gets its status. */
export function statusOf({ problem }: { problem?: { code: ProblemCode } }): Status {
  const found = Object.entries<readonly string[]>(PROBLEM_CODES).find(
    ([, codes]) => problem && codes.includes(problem.code),
  );
  return (found?.[0] as Status | undefined) ?? "passed";
}
