// What the graded functions need of a file's top level, and what is only there to try them out.
import { ts } from "ts-morph";
import { listOf } from "../../base/words.ts";
import type { Note } from "../../report/report.ts";
import type { Files } from "../files.ts";
import { parse } from "../mutation/edits.ts";
import { noteAt } from "../notes.ts";
import { EXPORTS, reachedNames, type TopStatement, topStatements } from "./statements.ts";

/** A task's code, and the exports of it that the checks have used. */
export interface Usage {
  files: Files;
  entry: string;
  /** The files that the entry imports, and the entry itself. */
  paths: readonly string[];
  used: readonly string[];
}

export interface TopLevel {
  tree: ts.SourceFile;
  statements: TopStatement[];
  /** The names by which the file is used from outside. */
  roots: string[];
  /** Those, and every name that they lead to. */
  needed: Set<string>;
}

export function topLevelOf({ files, entry, paths, used }: Usage, path: string): TopLevel {
  const tree = parse(path, files[path] ?? "");
  const statements = topStatements(tree);
  const elsewhere = new Set(
    paths.flatMap((other) => (other === path ? [] : (files[other]?.match(/[\w$]+/g) ?? []))),
  );
  const imported = statements
    .filter(({ node }) => !ts.isImportDeclaration(node))
    .flatMap(({ declares }) => declares)
    .filter((name) => elsewhere.has(name));
  const roots = path === entry ? [...used] : imported;
  return { tree, statements, roots, needed: reachedNames(statements, [...roots, EXPORTS]) };
}

/** The files that had try-out lines, without them, and a note on each. */
export interface Cleared {
  files: Files;
  notes: Note[];
}

/** Blanks out every statement that calls the graded code as it loads. Nothing else moves. */
export function withoutTryOuts(usage: Usage): Cleared {
  const files: Record<string, string> = {};
  const notes: Note[] = [];
  for (const path of usage.paths) {
    const { tree, statements, roots, needed } = topLevelOf(usage, path);
    const tryOuts = statements.filter(({ calls, declares, mentions, reads }) => {
      const reached = reachedNames(statements, mentions);
      const isNeeded = declares.some((name) => needed.has(name)) || reads.includes(EXPORTS);
      return calls && !isNeeded && roots.some((name) => reached.has(name));
    });
    if (!tryOuts[0]) continue;
    let { text } = tree;
    for (const { node } of tryOuts) {
      const blank = text.slice(node.getStart() + 1, node.end).replace(/[^\n]/g, " ");
      text = `${text.slice(0, node.getStart())};${blank}${text.slice(node.end)}`;
    }
    files[path] = text;
    const message =
      "This line runs your code before the checks do, and that changes its answers. So your try-out lines were left out of the grading. Delete them before you hand in.";
    notes.push(noteAt(path, tree, tryOuts[0].node.getStart(), message));
  }
  return { files, notes };
}

/** Names the variables outside any function that the graded functions change. */
export function nameKeptState(usage: Usage): string | undefined {
  const kept = usage.paths.flatMap((path) => {
    const { tree, statements, needed } = topLevelOf(usage, path);
    const inUse = statements.filter(({ declares }) => declares.some((name) => needed.has(name)));
    const changed = new Set(inUse.flatMap(({ changes }) => changes));
    return inUse.flatMap(({ node, declares }) => {
      const { line } = noteAt(path, tree, node.getStart(), "");
      const place = `line ${line}${path === usage.entry ? "" : ` of ${path}`}`;
      return ts.isVariableStatement(node)
        ? declares.filter((name) => changed.has(name)).map((name) => `${name} (${place})`)
        : [];
    });
  });
  if (kept.length === 0) return undefined;
  const verbs =
    kept.length === 1
      ? "is declared outside the function, so it keeps its value"
      : "are declared outside the function, so they keep their values";
  return `${listOf(kept.slice(0, 4))} ${verbs} from one call to the next.`;
}
