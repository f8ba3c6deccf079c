import * as morph from "ts-morph";
import type { Rule } from "../course/rule.ts";
import { callsIn } from "./calls.ts";
import { type Advice, noteOn } from "./notes.ts";
import type { TypedFiles } from "./project.ts";

/** What a rule finds wrong with the code of one task, or of several. */
export function applyRule(rule: Rule, typed: TypedFiles, path: string, others: string[] = []): Advice[] {
  const files = [...new Set([path, ...others].flatMap((entry) => typed.reachedFrom(entry)))];
  const findings = rule.inspect({ file: typed.file(path), files, morph, calls: callsIn(files) });
  return findings.map(({ message, node, hint }) => ({
    ...(node ? noteOn(node, message) : { message, file: path }),
    hint,
  }));
}
