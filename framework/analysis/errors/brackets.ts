import { ts } from "ts-morph";

interface Imbalance {
  position: number;
  message: string;
}

interface Bracket {
  symbol: string;
  position: number;
  line: number;
}

const CLOSER_OF: Record<string, string> = { "(": ")", "[": "]", "{": "}" };
const OPENER_OF: Record<string, string> = { ")": "(", "]": "[", "}": "{" };

/**
 * The bracket that has no partner. A parser notices a missing brace only at the end of the file,
 * so the indentation is used to tell which one the student meant.
 */
export function findImbalance(tree: ts.SourceFile): Imbalance | undefined {
  const code = codeOnly(tree);
  const lines = code.split("\n");
  const surplusOf = (opener: string): number =>
    code.split(opener).length - code.split(CLOSER_OF[opener] ?? "").length;
  const open: Bracket[] = [];
  for (const { 0: symbol, index: position } of code.matchAll(/[()[\]{}]/g)) {
    const bracket = { symbol, position, line: tree.getLineAndCharacterOfPosition(position).line };
    const wanted = OPENER_OF[symbol];
    if (wanted === undefined) {
      open.push(bracket);
      continue;
    }
    const opener = open.pop();
    if (!opener) return stray(bracket);
    if (opener.symbol !== wanted)
      return surplusOf(opener.symbol) > 0 && surplusOf(wanted) >= 0 ? unclosed(opener) : stray(bracket);
    if (symbol !== "}" || opener.line === bracket.line) continue;
    const depth = indentOf(lines[opener.line]);
    const nextLine = lines.slice(bracket.line + 1, bracket.line + 20).find((line) => line.trim() !== "");
    const opensAgain = lines[bracket.line]?.trimEnd().endsWith("{");
    if (surplusOf("{") > 0 && indentOf(lines[bracket.line]) < depth) return unclosed(opener);
    const closesEarly = indentOf(lines[bracket.line]) > depth || (indentOf(nextLine) > depth && !opensAgain);
    if (surplusOf("{") < 0 && closesEarly) return stray(bracket);
  }
  const last = open.at(-1);
  return last && unclosed(last);
}

function unclosed({ symbol, position }: Bracket): Imbalance {
  return {
    position,
    message: `This ${symbol} is never closed. Add the ${CLOSER_OF[symbol]} that ends it, or remove it.`,
  };
}

function stray({ symbol, position }: Bracket): Imbalance {
  return {
    position,
    message: `This ${symbol} has no ${OPENER_OF[symbol]} to close. Remove it, or add the ${OPENER_OF[symbol]} that is missing before it.`,
  };
}

function indentOf(line = ""): number {
  return (/^[ \t]*/.exec(line)?.[0] ?? "").replaceAll("\t", "    ").length;
}

/** The text with strings, patterns and comments blanked out, and every position as it was. */
export function codeOnly(tree: ts.SourceFile): string {
  const blank = (text: string, filler: string): string => text.replace(/[^\n]/g, filler);
  let code = "";
  const visit = (node: ts.Node): void => {
    if (
      ts.isStringLiteralLike(node) ||
      ts.isRegularExpressionLiteral(node) ||
      ts.isTemplateLiteralToken(node)
    ) {
      const start = Math.max(node.getStart(tree), code.length);
      code += tree.text.slice(code.length, start) + blank(tree.text.slice(start, node.end), '"');
    }
    node.forEachChild(visit);
  };
  visit(tree);
  code += tree.text.slice(code.length);
  return code.replace(/\/\/.*|\/\*[\s\S]*?(\*\/|$)/g, (comment) => blank(comment, " "));
}
