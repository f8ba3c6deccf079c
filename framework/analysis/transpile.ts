import { ts } from "ts-morph";
import { isStackOverflow } from "../base/fault.ts";
import type { Problem } from "../report/report.ts";
import { countSteps } from "./count-steps.ts";
import { watchDroppedPromises } from "./dropped-promises.ts";
import { explainSyntaxError, findCodeFence } from "./errors/syntax.ts";
import { asFunctionBody, isSloppy, withoutShebang } from "./module-syntax.ts";
import { declaredNames } from "./scope.ts";
import { guardTopLevel } from "./top-level/guard.ts";

export interface Transpiled {
  code: string;
  /** A source map, as JSON. */
  map: string;
  /** The specifiers that the code still imports, now that types and unused imports are gone. */
  specifiers: string[];
}

export type Transformer = (path: string) => ts.TransformerFactory<ts.SourceFile>;

const OPTIONS: ts.CompilerOptions = {
  target: ts.ScriptTarget.ES2022,
  module: ts.ModuleKind.CommonJS,
  moduleDetection: ts.ModuleDetectionKind.Force,
  esModuleInterop: true,
  removeComments: true,
  sourceMap: true,
};

/** Turns one file into CommonJS, or says why it cannot be read. Types are not checked. */
export function transpile(path: string, text: string, probes?: Transformer): Transpiled | { error: Problem } {
  try {
    return emit(path, text, probes);
  } catch (error) {
    if (!isStackOverflow(error)) throw error;
    return {
      error: {
        code: "syntax-error",
        file: path,
        message: "This file nests too deeply to be read. Split its longest expression.",
      },
    };
  }
}

function emit(path: string, text: string, probes: Transformer | undefined): Transpiled | { error: Problem } {
  let parsed: ts.SourceFile | undefined;
  const keepTree: ts.TransformerFactory<ts.SourceFile> = () => (file) => {
    parsed = file;
    return file;
  };
  // A test file that throws as it loads fails, as it does in vitest.
  const guard: ts.TransformerFactory<ts.SourceFile> = (context) => (file) =>
    /^tests?\//.test(path) ? file : guardTopLevel(parsed as ts.SourceFile)(context)(file);
  const output = ts.transpileModule(withoutShebang(text), {
    // Whatever the ending, the file is read as TypeScript, of which JavaScript is a part.
    fileName: "module.ts",
    compilerOptions: OPTIONS,
    reportDiagnostics: true,
    transformers: {
      before: [keepTree, ...(probes ? [probes(path)] : []), asFunctionBody],
      after: [countSteps, watchDroppedPromises, guard],
    },
  });
  const tree = parsed as ts.SourceFile;
  const [diagnostic] = (output.diagnostics ?? []).filter(({ file }) => file !== undefined);
  const error = findCodeFence(path, tree) ?? (diagnostic && explainSyntaxError(path, tree, diagnostic));
  if (error) return { error };
  const strict = output.outputText.replace(/\/\/# sourceMappingURL=.*$/, "");
  const code = isSloppy(path, tree) ? strict.replace(/^"use strict";/, "") : strict;
  const imported = code.includes("require(") ? ts.preProcessFile(code, true, true).importedFiles : [];
  return {
    code: code + exposeLocals(tree),
    map: output.sourceMapText ?? "",
    specifiers: imported.map(({ fileName }) => fileName),
  };
}

/** Lets the sandbox find a function whose `export` has been lost. */
function exposeLocals(tree: ts.SourceFile): string {
  const isLocal = (statement: ts.Statement): boolean => {
    const flags = ts.getCombinedModifierFlags(statement as ts.DeclarationStatement);
    return (
      (flags & ts.ModifierFlags.Default) !== 0 ||
      !(flags & (ts.ModifierFlags.Export | ts.ModifierFlags.Ambient))
    );
  };
  const names = new Set(tree.statements.filter(isLocal).flatMap(declaredNames));
  return `;__expose({${[...names].map((name) => `get ${name}(){return ${name}}`).join(",")}});`;
}
