import type * as Morph from "ts-morph";
import type { Share } from "./check.ts";

/** A demand on how the code is written, where behaviour cannot show it. */
export interface Rule extends Share {
  /** Returns what is wrong, the most useful finding first. None means that the rule is met. */
  inspect: (source: Source) => Finding[];
  /** The name of a check that has to pass first, so that the right shape with nothing in it earns nothing. */
  needs?: string;
}

/** The student's code, parsed and typed. It is read, never run. */
export interface Source {
  /** The task's own file. */
  file: Morph.SourceFile;
  /** That file, and every file of the student's that it imports, directly or not. */
  files: Morph.SourceFile[];
  /** The ts-morph module, for `Node`, `SyntaxKind` and the like. A grader imports only its types. */
  morph: typeof Morph;
  calls: Calls;
}

/** Follows calls through the student's code by its types, whatever things are named and wherever they stand. */
export interface Calls {
  /** The functions that a call can lead to. There are several if it is polymorphic, and none in the library. */
  targets(call: Morph.CallExpression): Morph.Node[];
  /** Every implementation of the method `name` that a value of this type can have. */
  methods(type: Morph.Type, name: string): Morph.Node[];
  /** Every node that can run when these functions do, through the calls that `follow` lets pass. */
  reach(functions: readonly Morph.Node[], follow?: (call: Morph.CallExpression) => boolean): Morph.Node[];
}

export interface Finding {
  message: string;
  /** The code to point at. */
  node?: Morph.Node;
  hint?: string;
}
