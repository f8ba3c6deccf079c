import type { Node } from "ts-morph";
import type { Finding, Source } from "../rule.ts";

function isFunction(node: Node, { morph: { Node } }: Source): boolean {
  return Node.isFunctionLikeDeclaration(node) || Node.isFunctionExpression(node);
}

export function longFunctions(source: Source, limit: number): Finding[] {
  const functions = source.files
    .flatMap((file) => file.forEachDescendantAsArray())
    .filter((node) => isFunction(node, source));
  return functions.flatMap((node) => {
    const lines = new Set<number>();
    node.forEachDescendant((inner, traversal) => {
      lines.add(inner.getStartLineNumber());
      // A function inside it is measured by itself.
      if (isFunction(inner, source)) traversal.skip();
    });
    const message = `This function has ${lines.size} lines of code, and the limit is ${limit}. Give a part of it a function of its own.`;
    return lines.size > limit ? [{ node, message }] : [];
  });
}

export function deepNesting(source: Source, limit: number): Finding[] {
  const { Node } = source.morph;
  const nests = (node: Node): boolean => {
    const parent = node.getParent();
    if (Node.isIfStatement(node)) return !(Node.isIfStatement(parent) && parent.getElseStatement() === node);
    return Node.isIterationStatement(node) || Node.isSwitchStatement(node) || Node.isTryStatement(node);
  };
  const depthOf = (node: Node | undefined): number =>
    !node || isFunction(node, source) ? 0 : Number(nests(node)) + depthOf(node.getParent());
  const message = `This is inside ${limit} other branches and loops. Return early, or move the inner part into a function.`;
  return source.files
    .flatMap((file) => file.forEachDescendantAsArray())
    .filter((node) => nests(node) && depthOf(node) === limit + 1)
    .map((node) => ({ node, message }));
}
