import { ts } from "ts-morph";

/** The values that a statement or a parameter brings into being. */
export function declaredNames(node: ts.Node): string[] {
  if (ts.isVariableStatement(node)) return declaredNames(node.declarationList);
  if (ts.isVariableDeclarationList(node)) return node.declarations.flatMap(declaredNames);
  if (ts.isVariableDeclaration(node) || ts.isParameter(node) || ts.isBindingElement(node)) {
    return ts.isIdentifier(node.name) ? [node.name.text] : [...node.name.elements].flatMap(declaredNames);
  }
  const hasBody = (ts.isFunctionDeclaration(node) && node.body !== undefined) || ts.isClassDeclaration(node);
  return hasBody && node.name ? [node.name.text] : [];
}

/** The names that the student declared and that are in reach at `node`, the outermost first. */
export function namesInScope(node: ts.Node): string[] {
  const outer = node.parent ? namesInScope(node.parent) : [];
  return [...new Set([...outer, ...declarationsOf(node).flatMap(declaredNames)])];
}

/** Whether a name means something that was declared further in than the top level. */
export function isLocal(name: ts.Identifier): boolean {
  const declares = (node: ts.Node): boolean =>
    !ts.isSourceFile(node) && declarationsOf(node).flatMap(declaredNames).includes(name.text);
  return ts.findAncestor(name, declares) !== undefined;
}

function declarationsOf(node: ts.Node): readonly ts.Node[] {
  if (ts.isSourceFile(node) || ts.isBlock(node) || ts.isCaseOrDefaultClause(node)) return node.statements;
  if (ts.isFunctionLike(node)) return node.parameters;
  if (ts.isCatchClause(node)) return node.variableDeclaration ? [node.variableDeclaration] : [];
  const isLoop = ts.isForStatement(node) || ts.isForOfStatement(node) || ts.isForInStatement(node);
  return isLoop && node.initializer ? [node.initializer] : [];
}
