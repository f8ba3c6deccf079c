import type { Check, Tools } from "./check.ts";

/** A check of a whole program. Its input is the lines that are typed, and its answer is what is printed. */
export type ProgramCheck<Recorded = undefined> = Omit<Check<unknown, string[], string, Recorded>, "run">;

/** The `run` of every such check. */
export function runProgram(_: unknown, lines: unknown, tools: Tools): string {
  if (!Array.isArray(lines) || lines.some((line) => typeof line === "object" || line === undefined))
    throw new Error('A program\'s input is the lines that are typed, as in ["2", "3"], or [] for none.');
  return tools.runProgram(lines.flatMap((line) => String(line).split(/\r?\n/)));
}

export function isProgram(check: { run: unknown }): boolean {
  return check.run === runProgram;
}
