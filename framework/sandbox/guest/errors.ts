import type { Thrown } from "../protocol.ts";
import { show } from "../show.ts";

const ERROR_TYPES = { RangeError, TypeError, ReferenceError, SyntaxError, URIError, Error };
const TYPE_NAMES = Object.keys(ERROR_TYPES) as (keyof typeof ERROR_TYPES)[];
const MAX_MESSAGE = 1000;
const MAX_STACK = 3000;

export function describeThrown(error: unknown): Thrown {
  for (let index = 0; index < TYPE_NAMES.length; index++) {
    const type = TYPE_NAMES[index] as keyof typeof ERROR_TYPES;
    if (error instanceof ERROR_TYPES[type]) {
      const message = `${error.message}`.slice(0, MAX_MESSAGE);
      return { type, name: `${error.name}`, message, stack: `${error.stack}`.slice(0, MAX_STACK) };
    }
  }
  return { type: "value", name: "", message: show(error).slice(0, MAX_MESSAGE), stack: "" };
}

/** An error that a grader's callback threw, made anew on this side. */
export function rebuildError({ type, message }: Thrown): Error {
  return new (ERROR_TYPES[type as "Error"] ?? Error)(message);
}
