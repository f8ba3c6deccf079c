import { likelyName, listOf } from "../base/words.ts";
import type { Rule } from "./rule.ts";
import type { AnyCheck, SuiteOptions, Task, TaskOptions } from "./task.ts";

type Names<Options> = Record<keyof Options, true>;

const TASK: Names<TaskOptions> = {
  file: true,
  title: true,
  id: true,
  points: true,
  extra: true,
  row: true,
  device: true,
  limits: true,
  fixtures: true,
};
const CHECK: Names<AnyCheck> = {
  examples: true,
  inputs: true,
  generate: true,
  count: true,
  exhaustive: true,
  efficient: true,
  run: true,
  judge: true,
  record: true,
  shrink: true,
  hint: true,
  points: true,
  row: true,
};
const RULE: Names<Rule> = { inspect: true, needs: true, watch: true, points: true, row: true };
const SUITE: Names<SuiteOptions & { files: unknown }> = { skip: true, points: true, row: true, files: true };

/** A misspelt option would be ignored, and its cases would silently go untested. */
export function errorInOptionNames({ id, options, parts }: Task): string | undefined {
  const inParts = parts.map(({ kind, name, ...rest }) =>
    unknownIn(rest, kind === "rule" ? RULE : kind === "suite" ? SUITE : CHECK, name),
  );
  return [unknownIn(options, TASK, id), ...inParts].find(Boolean);
}

function unknownIn(options: object, names: object, owner: string): string | undefined {
  const known = Object.keys(names);
  const unknown = Object.keys(options).find((name) => !known.includes(name));
  if (unknown === undefined) return undefined;
  const likely = likelyName(unknown, known);
  return `"${owner}" has an option ${unknown}, which does not exist. ${likely ? `Did you mean ${likely}?` : `It takes ${listOf(known)}.`}`;
}
