import type { Node, ts } from "ts-morph";
import type { Finding, Source } from "../rule.ts";

/** About four lines. Less than this, such as a method that only passes a call on, is clearer written out. */
const MIN_TOKENS = 40;

/** Finds statements in a row that stand elsewhere too, token for token. */
export function repeatedCode({ files, morph: { Node, ts } }: Source): Finding[] {
  const tokensOf = (node: ts.Node): string[] => {
    if (ts.isJSDoc(node)) return [];
    const children = node.getChildren();
    return children.length > 0 ? children.flatMap(tokensOf) : [node.getText()];
  };
  const firstSeen = new Map<string, Node>();
  const repeats = new Set<Node>();
  const findings: Finding[] = [];
  const blocks = files
    .flatMap((file) => file.forEachDescendantAsArray())
    .filter((node) => Node.isBlock(node) || Node.isCaseClause(node));
  for (const block of blocks) {
    if (block.getFirstAncestor((outer) => repeats.has(outer))) continue;
    const statements = block.getStatements();
    const tokens = statements.map((statement) => tokensOf(statement.compilerNode));
    for (const [start, node] of statements.entries()) {
      const run: string[] = [];
      let end = start;
      while (run.length < MIN_TOKENS && end < tokens.length) run.push(...(tokens[end++] ?? []));
      if (run.length < MIN_TOKENS) break;
      const first = firstSeen.get(run.join(" "));
      if (!first) firstSeen.set(run.join(" "), node);
      if (!first || repeats.has(node)) continue;
      for (const statement of statements.slice(start, end)) repeats.add(statement);
      const place = `line ${first.getStartLineNumber()} of ${first.getSourceFile().getBaseName()}`;
      findings.push({
        node,
        message: `This repeats the code at ${place}. Write it once, and call it from both places.`,
      });
    }
  }
  return findings;
}
