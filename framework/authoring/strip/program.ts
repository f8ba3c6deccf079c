// A program is a task's file with no exports: it reads its input and prints.
import { ts } from "ts-morph";
import { todoStatement } from "../../base/todo.ts";

/** Comments, a `#!` line and "use strict" may stand before the opening doc comment. */
const OPENING = /^(?:\s|#!.*|\/\/.*|\/\*(?!\*[^/])[\s\S]*?\*\/|["']use strict["'];?)/;

export function isProgram(tree: ts.SourceFile): boolean {
  return !tree.statements.some(isExport) && !usesCommonJsExports(tree);
}

/** The opening doc comment, which says what to write, and nothing of the code. */
export function programStub(solution: string): string {
  let rest = solution;
  while (OPENING.test(rest)) rest = rest.replace(OPENING, "");
  const [doc] = /^\/\*\*[\s\S]*?\*\//.exec(rest) ?? [];
  return `${doc ? `${doc}\n\n` : ""}${todoStatement("your program here, in place of this line")}\n`;
}

function isExport(node: ts.Statement): boolean {
  if (!ts.isExportDeclaration(node)) {
    const flags = ts.getCombinedModifierFlags(node as ts.DeclarationStatement);
    return ts.isExportAssignment(node) || (flags & ts.ModifierFlags.Export) !== 0;
  }
  // `export {}` only marks a file as a module.
  const names = node.exportClause;
  return !names || !ts.isNamedExports(names) || names.elements.length > 0;
}

/** Whether `node` is `module.exports` or `exports`. */
export function isExportsObject(node: ts.Node): boolean {
  if (ts.isPropertyAccessExpression(node))
    return (
      node.name.text === "exports" && ts.isIdentifier(node.expression) && node.expression.text === "module"
    );
  // A program may have a variable of that name, so it counts only where something is put into it.
  if (!ts.isIdentifier(node) || node.text !== "exports") return false;
  const { parent } = node;
  if (ts.isCallExpression(parent))
    return /^(Object|Reflect)\.(assign|define|set)/.test(parent.expression.getText());
  const isOwner =
    (ts.isPropertyAccessExpression(parent) || ts.isElementAccessExpression(parent)) &&
    parent.expression === node;
  const use = parent.parent;
  return (
    isOwner &&
    ts.isBinaryExpression(use) &&
    use.left === parent &&
    use.operatorToken.kind === ts.SyntaxKind.EqualsToken
  );
}

export function usesCommonJsExports(node: ts.Node): boolean {
  return isExportsObject(node) || (node.forEachChild(usesCommonJsExports) ?? false);
}
