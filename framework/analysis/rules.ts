import * as morph from "ts-morph";
import type { Rule } from "../course/rule.ts";
import { type Advice, noteOn } from "./notes.ts";
import type { TypedFiles } from "./project.ts";

/** What a rule finds wrong with a task's code. */
export function applyRule(rule: Rule, typed: TypedFiles, path: string): Advice[] {
  const findings = rule.inspect({ file: typed.file(path), files: typed.reachedFrom(path), morph });
  return findings.map(({ message, node, hint }) => ({
    ...(node ? noteOn(node, message) : { message, file: path }),
    hint,
  }));
}
