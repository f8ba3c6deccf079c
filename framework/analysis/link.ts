import QuickLRU from "quick-lru";
import type { Problem } from "../report/report.ts";
import type { Module, Program } from "../sandbox/protocol.ts";
import { Emitter } from "./emitter.ts";
import { type Files, resolveImport } from "./files.ts";
import { type Transformer, type Transpiled, transpile } from "./transpile.ts";

export type Build = { program: Program } | { error: Problem };

/** Characters. A longer file is compiled by itself, so that it cannot hold up another task. */
const SHORT_FILE = 20_000;
const MOST_AT_ONCE = 30;

const cache = new QuickLRU<string, Transpiled | { error: Problem }>({ maxSize: 100 });
let latest: Emitter | undefined;

/** Compiles `entry` and every file that it reaches. A broken file that it does not import costs nothing. */
export function link(entry: string, files: Files, probes?: Transformer): Build {
  const modules: Record<string, Module> = {};
  const reached = new Set([entry]);
  for (const path of reached) {
    const text = files[path] ?? "";
    const output = probes ? transpile(path, text, probes) : transpileOnce(path, text, files);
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

/** @param others files that are likely to be asked for next. */
export function transpileOnce(
  path: string,
  text: string,
  others: Files = {},
): Transpiled | { error: Problem } {
  const known = cache.get(keyOf(path, text));
  if (known) return known;
  if (!latest?.has(text) && text.length < SHORT_FILE) {
    const next = Object.entries(others)
      .filter(
        ([name, other]) =>
          other.length < SHORT_FILE && /\.[jt]s$/.test(name) && !cache.has(keyOf(name, other)),
      )
      .slice(0, MOST_AT_ONCE);
    latest = Emitter.ifPossible([text, ...next.map(([, other]) => other)]);
  }
  const output = transpile(path, text, undefined, latest);
  cache.set(keyOf(path, text), output);
  return output;
}

function keyOf(path: string, text: string): string {
  return `${path}\n${text}`;
}
