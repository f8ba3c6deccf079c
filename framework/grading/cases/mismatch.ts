import type { Objection } from "../../course/check.ts";
import { contrast } from "../../sandbox/contrast.ts";
import { classOf } from "../../sandbox/show.ts";
import { display, errorIn, isThrow, sameValue } from "../values.ts";

/** Words the difference between a value and the recorded answer, for a check that has no judge. */
export function describeMismatch(value: unknown, answer: unknown): Partial<Objection> {
  const error = errorIn(answer);
  if (error === undefined && errorIn(value) === undefined) {
    const { where, ...values } = contrast(value, answer, sameValue);
    return { ...values, message: where };
  }
  const expected = display(answer);
  if (error === undefined)
    return { expected, message: "This call should return an answer, and your code throws an error." };
  if (errorIn(value)) return { expected, message: `Your code throws, but the error has to be a ${error}.` };
  const hint = `Refuse such an input with throw new ${error}("the reason").`;
  if (isThrow(value))
    return { expected, actual: value, message: "What your code throws is not an error.", hint };
  const isError = Object(value) === value && classOf(value as object).endsWith("Error");
  return {
    expected,
    message: "This call should throw an error, and your code returns instead.",
    hint: isError ? "Your code makes the error, and returns it. Write throw in place of return." : hint,
  };
}
