import * as morph from "ts-morph";
import type { Invocation, Observation, Rule } from "../course/rule.ts";
import type { Invoked } from "../sandbox/probe-events.ts";
import { callsIn } from "./calls.ts";
import { type Advice, noteOn } from "./notes.ts";
import type { TypedFiles } from "./project.ts";

/** An observation as it comes from the sandbox, with spans of text in place of nodes. */
export interface Watched {
  value: unknown;
  invocations: Invoked[];
}

export interface Findings {
  /** None means that the rule is met. */
  violations: Advice[];
  /** What the rule could not decide. */
  flags: Advice[];
}

/** What a rule finds in the code of one task, or of several. */
export function applyRule(rule: Rule, typed: TypedFiles, paths: string[], watched: Watched[] = []): Findings {
  const [path = ""] = paths;
  const files = [...new Set(paths.flatMap((entry) => typed.reachedFrom(entry)))];
  const observations = withNodes(watched, typed);
  const found = rule.inspect({ file: typed.file(path), files, morph, calls: callsIn(files), observations });
  const notes = (isUnsure: boolean): Advice[] =>
    found
      .filter(({ unsure = false }) => unsure === isUnsure)
      .map(({ message, node, hint }) => ({
        ...(node ? noteOn(node, message) : { message, file: path }),
        hint,
      }));
  return { violations: notes(false), flags: notes(true) };
}

function withNodes(watched: Watched[], typed: TypedFiles): Observation[] {
  const nodes = new Map<string, morph.Node>();
  const nodeAt = (span: string): morph.Node => {
    if (!nodes.has(span)) {
      const [start, width, ...path] = span.split(" ");
      const file = typed.file(path.join(" "));
      nodes.set(span, file.getDescendantAtStartWithWidth(Number(start), Number(width)) ?? file);
    }
    return nodes.get(span) as morph.Node;
  };
  const convert = (invoked: Invoked): Invocation => ({
    ...invoked,
    function: nodeAt(invoked.function),
    site: invoked.site === undefined ? undefined : nodeAt(invoked.site),
    sites: invoked.sites.map(nodeAt),
    branches: invoked.branches.map(({ condition, outcome }) => ({ condition: nodeAt(condition), outcome })),
    invocations: invoked.invocations.map(convert),
  });
  return watched.map(({ value, invocations }) => ({ value, invocations: invocations.map(convert) }));
}
