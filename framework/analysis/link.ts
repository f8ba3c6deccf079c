import type { Problem } from "../report/report.ts";
import type { Module, Program } from "../sandbox/protocol.ts";
import { type Files, resolveImport } from "./files.ts";
import { type Transformer, type Transpiled, transpile } from "./transpile.ts";

export type Build = { program: Program } | { error: Problem };

const CACHE_SIZE = 200;
const cache = new Map<string, Transpiled | { error: Problem }>();

/** Compiles `entry` and every file that it reaches. A broken file that it does not import costs nothing. */
export function link(entry: string, files: Files, probes?: Transformer): Build {
  const modules: Record<string, Module> = {};
  const reached = new Set([entry]);
  for (const path of reached) {
    const text = files[path] ?? "";
    const output = probes ? transpile(path, text, probes) : transpileOnce(path, text);
    if ("error" in output) return output;
    const imports: Record<string, string> = {};
    for (const specifier of output.specifiers) {
      const target = resolveImport(specifier, path, files);
      if (target === undefined) continue;
      imports[specifier] = target;
      reached.add(target);
    }
    modules[path] = { code: output.code, imports };
  }
  return { program: { entry, modules } };
}

export function transpileOnce(path: string, text: string): Transpiled | { error: Problem } {
  const key = `${path}\n${text}`;
  const output = cache.get(key) ?? transpile(path, text);
  cache.delete(key);
  cache.set(key, output);
  if (cache.size > CACHE_SIZE) cache.delete(cache.keys().next().value as string);
  return output;
}
