import { editsOf, parse } from "./edits.ts";

/** A file with one small change in it. */
interface Mutant {
  line: number;
  /** In words: "`<` becomes `<=`". */
  change: string;
  /** The whole file, changed. */
  text: string;
}

/** Every mutant of a file, from top to bottom. Types are not consulted, so some may be ill-typed or harmless. */
export function mutantsOf(path: string, text: string): Mutant[] {
  return editsOf(parse(path, text)).map(({ node, replacement, line, change }) => {
    // A changed `&&` or `||` binds differently, and must not regroup its neighbours.
    const isNested = /&&|\|\|/.test(change) && node.parent.kind === node.kind;
    const written = isNested ? `(${replacement})` : replacement;
    return { line, change, text: text.slice(0, node.getStart()) + written + text.slice(node.end) };
  });
}
