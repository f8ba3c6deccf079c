import { ts } from "ts-morph";
import { clip } from "../base/words.ts";
import type { Note } from "../report/report.ts";
import { noteAt, submissionPath } from "./notes.ts";
import type { TypedFiles } from "./project.ts";

const MAX_PER_TASK = 20;

/** The compiler's words for these send a beginner after packages and settings that they do not need. */
const REWORDED: Record<number, (quoted: string) => string> = {
  2355: () => "This function promises a result, but has no return.",
  2366: () => "This function can reach its end without a return.",
  2580: (name) => `Cannot find name '${name}'.`,
  2584: (name) => `Cannot find name '${name}'.`,
  2591: (name) => `Cannot find name '${name}'.`,
  7006: (name) => `The parameter ${name} needs a type, as in ${name}: string.`,
};

/** The type errors in a file and in those that it imports. */
export function typeErrors(typed: TypedFiles, path: string): Note[] {
  const program = typed.project.getProgram().compilerObject;
  return typed
    .reachedFrom(path)
    .flatMap((file) => program.getSemanticDiagnostics(file.compilerNode))
    .slice(0, MAX_PER_TASK)
    .flatMap(({ file, start, code, messageText }) => {
      if (!file || start === undefined) return [];
      const [text = ""] = ts.flattenDiagnosticMessageText(messageText, "\n").split("\n");
      const message = REWORDED[code]?.(/'(.*?)'/.exec(text)?.[1] ?? "") ?? clip(text, 300);
      return [noteAt(submissionPath(file.fileName), file, start, `Type error: ${message}`)];
    });
}
