import { Node } from "ts-morph";
import type { Slip } from "./slip.ts";

const bracketJoinsLines: Slip = (node) => {
  if (!Node.isElementAccessExpression(node)) return undefined;
  const afterBase = node.getText().slice(node.getExpression().getWidth());
  return /^[ \t]*\n/.test(afterBase) && node.getArgumentExpression()?.getText().includes(",")
    ? "a ; is missing at the end. Without it, the [ that starts the next line is read as an index."
    : undefined;
};

const returnOutsideFunction: Slip = (node) =>
  Node.isReturnStatement(node) && Node.isSourceFile(node.getParent())
    ? "this return is outside the function, which ended at the } before it. Move it inside."
    : undefined;

const functionInsideItself: Slip = (node) => {
  const outer = Node.isFunctionDeclaration(node)
    ? node.getFirstAncestor(Node.isFunctionDeclaration)
    : undefined;
  if (!outer || !Node.isFunctionDeclaration(node) || outer.getName() !== node.getName()) return undefined;
  const isCalled = outer
    .getDescendants()
    .some((inner) => Node.isCallExpression(inner) && inner.getExpression().getText() === node.getName());
  return isCalled
    ? undefined
    : `a second ${node.getName()} starts inside the first, and nothing calls it. Keep only one of the two heads.`;
};

/** Code that stands somewhere else than its writer thinks. */
export const LAYOUT_SLIPS = [bracketJoinsLines, returnOutsideFunction, functionInsideItself];
