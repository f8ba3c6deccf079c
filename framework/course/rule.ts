import type * as Morph from "ts-morph";
import type { Share } from "./check.ts";

/** A demand on how the code is written, where behaviour cannot show it. */
export interface Rule extends Share {
  /** Returns what is wrong, the most useful finding first. None means that the rule is met. */
  inspect: (source: Source) => Finding[];
}

/** The student's code, parsed and typed. It is read, never run. */
export interface Source {
  /** The task's own file. */
  file: Morph.SourceFile;
  /** That file, and every file of the student's that it imports, directly or not. */
  files: Morph.SourceFile[];
  /** The ts-morph module, for `Node`, `SyntaxKind` and the like. A grader imports only its types. */
  morph: typeof Morph;
}

export interface Finding {
  message: string;
  /** The code to point at. */
  node?: Morph.Node;
  hint?: string;
}
