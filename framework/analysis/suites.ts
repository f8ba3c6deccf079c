// Compiles a teacher's suite together with a student's code.
import { ts } from "ts-morph";
import { clip } from "../base/words.ts";
import type { SuiteFiles } from "../course/key.ts";
import type { Module } from "../sandbox/protocol.ts";
import { studentFrames } from "./errors/stack.ts";
import type { Files } from "./files.ts";
import { type Build, link, transpileOnce } from "./link.ts";
import { parse } from "./mutation/edits.ts";
import { suiteCallProbes } from "./probes/suite-calls.ts";
import { type Transformer, transpile } from "./transpile.ts";

/**
 * @param renamed the file that was found for a task, by the path that it should have.
 * @param probes for the student's files. With `watchesCalls`, the suite gets its own.
 */
export function linkSuite(
  suite: SuiteFiles,
  files: Files,
  renamed: Files,
  watchesCalls: boolean,
  probes?: Transformer,
): Build {
  const modules: Record<string, Module> = {};
  const students = new Set(Object.values(renamed));
  for (const [path, { text: written, imports: wanted }] of Object.entries(suite.files)) {
    const text = path.endsWith(".json") ? `module.exports = ${written}` : written;
    const output = watchesCalls ? transpile(path, text, suiteCallProbes) : transpileOnce(path, text);
    if ("error" in output) return output;
    const entries = Object.entries(wanted).map(
      ([specifier, target]) => [specifier, renamed[target] ?? target] as const,
    );
    const present = entries.filter(([, target]) => target in suite.files || target in files);
    for (const [, target] of present) if (target in files) students.add(target);
    modules[path] = { code: output.code, imports: Object.fromEntries(present) };
  }
  for (const entry of students) {
    const build = link(entry, files, probes);
    if ("error" in build) return build;
    Object.assign(modules, build.program.modules);
  }
  return { program: { entry: suite.entry, modules } };
}

/** The statement of a suite's in which an error arose, on one line. */
export function failingStatement(sources: Files, stack: string): string | undefined {
  const [frame] = studentFrames(stack, sources);
  if (!frame) return undefined;
  const tree = parse(frame.file, sources[frame.file] ?? "");
  const position = tree.getPositionOfLineAndCharacter(frame.line - 1, 0) + frame.column - 1;
  const innermost = (node: ts.Node): ts.Node | undefined => {
    if (position < node.pos || position >= node.end) return undefined;
    const isWhole =
      ts.isExpressionStatement(node) || ts.isVariableStatement(node) || ts.isReturnStatement(node);
    const isBody =
      node.parent && ts.isArrowFunction(node.parent) && node.parent.body === node && !ts.isBlock(node);
    return node.forEachChild(innermost) ?? (isWhole || isBody ? node : undefined);
  };
  const text = innermost(tree)?.getText();
  return text && clip(text.replace(/\s*\n\s*/g, " ").replace(/;$/, ""), 160);
}
