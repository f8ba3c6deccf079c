import type { Limit } from "./limits.ts";
import type { Thrown } from "./protocol.ts";

/** An exception from the student's code. Its `name` is the one that the student's error has. */
export class StudentError extends Error {
  constructor(readonly thrown: Thrown) {
    super(thrown.message);
    this.name = thrown.name;
  }
}

export class MissingExport extends Error {
  constructor(
    readonly wanted: string,
    readonly found: string[],
  ) {
    super(`Nothing is named ${wanted}.`);
  }
}

export function limitBehind({ name, message }: Thrown): Limit | undefined {
  if (message === "stack overflow" && (name === "InternalError" || name === "SyntaxError")) return "stack";
  return name === "InternalError" && /^(out of memory|string too long)/.test(message) ? "memory" : undefined;
}

/** The host's stack stays on this side: it would name the grader's files. */
export function asThrown(error: unknown): Thrown {
  if (error instanceof StudentError) return error.thrown;
  const { name, message } = error instanceof Error ? error : new Error(String(error));
  return { type: name, name, message, stack: "" };
}
