import { ts } from "ts-morph";
import type { Files } from "../../analysis/files.ts";
import type { Place } from "../../base/fault.ts";

/** A function's body or a table, from a solution. */
export interface Secret extends Place {
  /** Its runs of tokens. They survive a change of layout, of quotes, or of a few words. */
  shingles: string[];
}

export interface Leak {
  secret: Secret;
  line: number;
}

const SHINGLE_LENGTH = 8;

/** Shorter code, such as `return a + b`, turns up everywhere by chance. */
const FEWEST_CHARACTERS = 24;

/** The share of a secret's shingles that one file must hold to count as a copy. */
export const MOSTLY = 0.75;

export function secretsOf(solutions: Files): Secret[] {
  return Object.entries(solutions).flatMap(([file, text]) => {
    const tree = ts.createSourceFile(file, text, ts.ScriptTarget.Latest, true);
    const printer = ts.createPrinter({ removeComments: true });
    const secrets: Secret[] = [];
    const visit = (node: ts.Node): void => {
      const secret = secretPartOf(node);
      if (!secret) return void node.forEachChild(visit);
      const tokens = tokensOf(printer.printNode(ts.EmitHint.Unspecified, secret, tree)).map(
        ({ token }) => token,
      );
      if (
        tokens.join("").length < FEWEST_CHARACTERS ||
        tokens.length < (ts.isFunctionLike(node) ? 4 : 2 * SHINGLE_LENGTH)
      )
        return;
      const length = Math.min(SHINGLE_LENGTH, tokens.length);
      const shingles = tokens
        .slice(length - 1)
        .map((_, start) => tokens.slice(start, start + length).join(" "));
      secrets.push({
        file,
        line: tree.getLineAndCharacterOfPosition(node.getStart()).line + 1,
        shingles: [...new Set(shingles)],
      });
    };
    visit(tree);
    return secrets;
  });
}

function secretPartOf(node: ts.Node): ts.Node | undefined {
  if (ts.isFunctionLike(node)) return (node as ts.FunctionLikeDeclaration).body;
  const value =
    ts.isVariableDeclaration(node) || ts.isPropertyDeclaration(node) ? node.initializer : undefined;
  return value && !ts.isFunctionLike(value) ? value : undefined;
}

/** Finds a secret in any kind of text: code, a comment, Markdown. */
export function findLeak(text: string, secrets: readonly Secret[], share = MOSTLY): Leak | undefined {
  const tokens = tokensOf(text);
  const lines = new Map<string, number>();
  for (const length of new Set(secrets.map(({ shingles }) => shingles[0]?.split(" ").length ?? 0))) {
    tokens.forEach(({ line }, start) => {
      const shingle = tokens
        .slice(start, start + length)
        .map(({ token }) => token)
        .join(" ");
      if (!lines.has(shingle)) lines.set(shingle, line);
    });
  }
  for (const secret of secrets) {
    const found = secret.shingles.flatMap((shingle) => lines.get(shingle) ?? []);
    if (found.length >= secret.shingles.length * share) return { secret, line: found[0] ?? 1 };
  }
  return undefined;
}

/** Words, operators and rows of a map. Comment marks, quotes, braces, commas and semicolons are left out. */
function tokensOf(text: string): { token: string; line: number }[] {
  return text.split("\n").flatMap((source, index) => {
    const code = source.replace(/^\s*(\/\/+|\/?\*+|>)/, "");
    return (code.match(/[\w$]+|(?=\.*#)[#.]{3,}|[-+*/%<>=!&|?:.()[\]]/g) ?? []).map((token) => ({
      token,
      line: index + 1,
    }));
  });
}
