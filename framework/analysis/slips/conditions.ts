import { Node } from "ts-morph";
import {
  isEquality,
  isList,
  isLiteral,
  isNumeric,
  isText,
  methodCallOf,
  operationOf,
  quote,
  type Slip,
} from "./slip.ts";

/** Whether the value of `node` decides an if, a loop or a ? :, by itself or with && and ||. */
function isCondition(node: Node): boolean {
  const parent = node.getParent();
  if (!parent) return false;
  if (Node.isParenthesizedExpression(parent) || /^(&&|\|\|)$/.test(operationOf(parent)?.operator ?? ""))
    return isCondition(parent);
  if (Node.isConditionalExpression(parent) || Node.isForStatement(parent))
    return parent.getCondition() === node;
  return (Node.isIfStatement(parent) || Node.isWhileStatement(parent)) && parent.getExpression() === node;
}

const assignmentAsCondition: Slip = (node) => {
  const operation = operationOf(node);
  if (operation?.operator !== "=") return undefined;
  const isAnswer = Node.isReturnStatement(node.getParent()) && isLiteral(operation.right);
  const takesNext = Node.isCallExpression(operation.right);
  return (isCondition(node) && !takesNext) || isAnswer
    ? `one = does not compare: it gives ${quote(operation.left)} a new value. To compare, write ===.`
    : undefined;
};

const semicolonAfterHead: Slip = (node) => {
  const body = Node.isIfStatement(node)
    ? node.getThenStatement()
    : Node.isIterationStatement(node) && node.getStatement();
  if (!body || !Node.isEmptyStatement(body)) return undefined;
  if (Node.isIfStatement(node))
    return "the ; after the condition ends the if, so what follows always runs. Remove it.";
  return Node.isBlock(node.getNextSibling())
    ? "the ; after the loop's head ends the loop, so the { } after it are not repeated. Remove it."
    : undefined;
};

const halfAComparison: Slip = (node) => {
  const { left, operator, right } = operationOf(node) ?? {};
  if (!left || !right || !/^(&&|\|\|)$/.test(operator ?? "")) return undefined;
  const isCompared = isEquality(
    operationOf(node.getFirstAncestor((outer) => !Node.isParenthesizedExpression(outer)))?.operator,
  );
  if (isCompared && isLiteral(left)) {
    return `${quote(node)} is worked out first, and gives just one of the two values. Compare with each value in full.`;
  }
  const comparison = operationOf(left);
  if (!isLiteral(right) || !comparison || !isEquality(comparison.operator)) return undefined;
  return `${operator} ${quote(right)} compares nothing. Each side needs a whole comparison: ${operator} ${quote(comparison.left)} ${comparison.operator} ${quote(right)}.`;
};

const impossiblePair: Slip = (node) => {
  const both = operationOf(node);
  const [a, b] = [operationOf(both?.left), operationOf(both?.right)];
  if (!both || !a || !b || a.left.getText() !== b.left.getText() || Node.isCallExpression(a.left))
    return undefined;
  if (!isLiteral(a.right) || !isLiteral(b.right) || a.right.getType() === b.right.getType()) return undefined;
  const are = (pattern: RegExp): boolean => pattern.test(a.operator) && pattern.test(b.operator);
  const values = `${quote(a.right)} and ${quote(b.right)}`;
  if (both.operator === "&&" && are(/^===$/))
    return `${quote(a.left)} cannot be both ${values}, so this is never true.`;
  return both.operator === "||" && are(/^!==?$/)
    ? `${quote(a.left)} always differs from one of ${values}, so this is always true.`
    : undefined;
};

const chainedComparison: Slip = (node) => {
  const outer = operationOf(node);
  const isOrdering = (operator = ""): boolean => /^[<>]=?$/.test(operator);
  return isOrdering(outer?.operator) && isOrdering(operationOf(outer?.left)?.operator)
    ? `${quote(node)} compares true or false with the last value. Write two comparisons, joined by &&.`
    : undefined;
};

const arraysCompared: Slip = (node) => {
  const operation = operationOf(node);
  const call = methodCallOf(node);
  const isSearch =
    call && /^(includes|indexOf|has)$/.test(call.method) && Node.isArrayLiteralExpression(call.args[0]);
  const sides = operation && isEquality(operation.operator) ? [operation.left, operation.right] : [];
  const isComparison =
    sides.length > 0 && sides.every(isList) && !sides.some((side) => side.getText().startsWith("this"));
  return isSearch || isComparison
    ? "this asks whether two arrays are the very same array, not whether they hold the same values. Compare their elements."
    : undefined;
};

const numberAgainstText: Slip = (node) => {
  const { left, operator, right } = operationOf(node) ?? {};
  if (!left || !right || (operator !== "===" && operator !== "!==")) return undefined;
  const [number, text] = isNumeric(left) ? [left, right] : [right, left];
  return isNumeric(number) && isText(text)
    ? `${quote(number)} is a number and ${quote(text)} is a string, so ${operator} never finds them equal.`
    : undefined;
};

const numberCaseForText: Slip = (node) => {
  const subject = node.getParent()?.getParent();
  return Node.isCaseClause(node) &&
    Node.isSwitchStatement(subject) &&
    isNumeric(node.getExpression()) &&
    isText(subject.getExpression())
    ? `${quote(subject.getExpression())} is a string and ${quote(node.getExpression())} is a number, so this case is never taken.`
    : undefined;
};

const questionNotAwaited: Slip = (node) => {
  const parent = node.getParent();
  const isUsedAtOnce =
    Node.isVariableDeclaration(parent) || Node.isCallExpression(parent) || Node.isBinaryExpression(parent);
  return methodCallOf(node)?.method === "question" &&
    isUsedAtOnce &&
    node.getType().getSymbol()?.getName() === "Promise"
    ? "question gives a promise, and not yet the answer. Put await in front of it."
    : undefined;
};

const inForMembership: Slip = (node) => {
  const operation = operationOf(node);
  return operation?.operator === "in" && isList(operation.right)
    ? "in looks at an array's indexes, not at its values. Use .includes(value)."
    : undefined;
};

const positionAsCondition: Slip = (node) =>
  methodCallOf(node)?.method === "indexOf" && isCondition(node)
    ? "indexOf gives a position: 0 counts as false, and -1, for not found, counts as true. Compare it with -1."
    : undefined;

export const CONDITION_SLIPS = [
  ...[assignmentAsCondition, semicolonAfterHead, halfAComparison, impossiblePair, chainedComparison],
  ...[
    arraysCompared,
    numberAgainstText,
    numberCaseForText,
    questionNotAwaited,
    inForMembership,
    positionAsCondition,
  ],
];
