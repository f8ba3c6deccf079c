import { Node } from "ts-morph";
import { clip } from "../../base/words.ts";

/** Looks at one node, and says what is wrong if it is a certain slip. What it says must be true of any code that it matches. */
export type Slip = (node: Node) => string | undefined;

interface Operation {
  left: Node;
  operator: string;
  right: Node;
}

export function operationOf(node: Node | undefined): Operation | undefined {
  if (!Node.isBinaryExpression(node)) return undefined;
  return {
    left: bare(node.getLeft()),
    operator: node.getOperatorToken().getText(),
    right: bare(node.getRight()),
  };
}

/** Without the round brackets around it. */
export function bare(node: Node): Node {
  return Node.isParenthesizedExpression(node) ? bare(node.getExpression()) : node;
}

export function methodCallOf(node: Node): { owner: Node; method: string; args: Node[] } | undefined {
  const callee = Node.isCallExpression(node) ? node.getExpression() : undefined;
  if (!Node.isCallExpression(node) || !Node.isPropertyAccessExpression(callee)) return undefined;
  return { owner: callee.getExpression(), method: callee.getName(), args: node.getArguments() };
}

export const isEquality = (operator = ""): boolean => /^[!=]==?$/.test(operator);
export const isLiteral = (node: Node): boolean => Node.isStringLiteral(node) || Node.isNumericLiteral(node);
export const isText = (node: Node): boolean => node.getType().getBaseTypeOfLiteralType().isString();
export const isNumeric = (node: Node): boolean => node.getType().getBaseTypeOfLiteralType().isNumber();
export const isList = (node: Node): boolean => node.getType().isArray() || node.getType().isTuple();

/** The code of a node, short enough for a sentence. */
export function quote(node: Node): string {
  return clip(node.getText().replace(/\s+/g, " "), 50);
}

/** The nodes inside `node` that belong to the same function. */
export function ownDescendants(node: Node): Node[] {
  const found: Node[] = [];
  node.forEachDescendant((inner, traversal) => {
    if (Node.isFunctionLikeDeclaration(inner) || Node.isFunctionExpression(inner)) traversal.skip();
    else found.push(inner);
  });
  return found;
}
