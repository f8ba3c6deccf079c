import type { Node } from "ts-morph";
import { submissionPath } from "../../analysis/notes.ts";
import { Fault } from "../../base/fault.ts";

/** What cannot be stripped safely is refused, at its line in the solution. */
export function refusal(node: Node, reason: string): Fault {
  const file = submissionPath(node.getSourceFile().getFilePath());
  return new Fault(`This cannot be made into a stub. ${reason}`, { file, line: node.getStartLineNumber() });
}
