// What every front end shows of a failing case.
import type { Problem, SessionLine } from "./report.ts";

export interface Fact {
  label: "before" | "expected" | "returned" | "after";
  text: string;
}

export function factsOf({ code, before, expected, actual, session }: Problem): Fact[] {
  // A session shows what was printed, and the message quotes the line that should have been.
  const isSaid = code === "wrong-output" && !expected?.trimEnd().includes("\n");
  const facts: [Fact["label"], string | undefined][] = [
    ["before", before],
    ["expected", isSaid ? undefined : session ? expected?.replace(/\n$/, "") : expected],
    [before === undefined ? "returned" : "after", session ? undefined : actual],
  ];
  return facts.flatMap(([label, text]) => (text === undefined ? [] : [{ label, text }]));
}

/** Whether there is a case that can be run again. */
export function hasCase(problem: Problem | undefined): boolean {
  return problem?.call !== undefined || problem?.input !== undefined;
}

/** What is said beside a line, for those who cannot go by its colour. */
export function remarkOn({ text, typed, wrong }: SessionLine): string | undefined {
  if (!wrong) return typed === undefined ? undefined : "typed";
  return text === "" && typed === undefined ? "first difference: nothing is here" : "first difference";
}
