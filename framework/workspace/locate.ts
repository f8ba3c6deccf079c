import { type Files, lookalikes } from "../analysis/files.ts";
import { hasTodo } from "../base/todo.ts";
import { likelyName, listOf } from "../base/words.ts";
import type { Note, Problem } from "../report/report.ts";
import type { Submission } from "./source-files.ts";

export type Located = { path: string; notes: Note[] } | { problem: Problem };

/** Finds a task's file, even if it was saved under a slightly wrong name. */
export function locate(wanted: string, { files, refused }: Submission, given: Files): Located {
  const refusal = refused[wanted];
  if (refusal)
    return { problem: { code: "missing-file", file: wanted, message: `${wanted} was not read. ${refusal}` } };
  const exists = Object.hasOwn(files, wanted);
  // day-1.js looks like a copy of day-2.js, unless both were handed out.
  const others = lookalikes(wanted, files).filter(
    (path) => !Object.hasOwn(given, path) && (!exists || !isStub(path, files[path] ?? "", given[wanted])),
  );
  if (exists && (files[wanted] !== given[wanted] || others.length !== 1)) {
    const ignored = (file: string): Note => ({
      file,
      message: `${file} was not graded, because ${wanted} is there too.`,
    });
    return { path: wanted, notes: others.map(ignored) };
  }
  const [only] = others;
  if (only !== undefined && others.length === 1) {
    return {
      path: only,
      notes: [{ file: only, message: `${only} was graded in place of ${wanted}. Give it that name.` }],
    };
  }
  return {
    problem: {
      code: "missing-file",
      file: wanted,
      message: `${wanted} is missing. ${whatWasFound(wanted, others, files, given)}`,
    },
  };
}

/** Whether a file is the stub that was given, or what compiling a stub leaves behind. */
export function isStub(path: string, text: string, stub: string | undefined): boolean {
  return text === stub || (path.endsWith(".js") && hasTodo(text));
}

function whatWasFound(wanted: string, others: string[], files: Files, given: Files): string {
  if (others.length > 0) return `There are ${listOf(others)}: give that name to the one that should count.`;
  const unknown = Object.keys(files).filter((path) => !Object.hasOwn(given, path));
  const likely =
    likelyName(wanted, unknown) ?? unknown.find((path) => path.endsWith(wanted.slice("src".length)));
  if (likely) return `There is ${likely}: if that is the one, rename or move it.`;
  const found = unknown.length > 0 ? `Other files found: ${listOf(unknown.slice(0, 8))}. ` : "";
  return `${found}Create it, or copy it from the course's zip.`;
}
