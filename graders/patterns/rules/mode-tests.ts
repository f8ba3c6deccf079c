import type { Source } from "mazegrade";
import type { Node } from "ts-morph";
import { ITEMS } from "../oracle-referee.ts";
import { classesOf } from "./lookup.ts";

export function isBranch(node: Node, { morph: { Node } }: Source): boolean {
  return Node.isIfStatement(node) || Node.isConditionalExpression(node) || Node.isSwitchStatement(node);
}

/** The function in which a node stands. */
export function homeOf(node: Node, { morph: { Node } }: Source): Node | undefined {
  return node.getFirstAncestor(
    (outer) => Node.isFunctionLikeDeclaration(outer) || Node.isFunctionExpression(outer),
  );
}

/** The `switch`, `if` and `?:` of each function that tells two or more states apart, by tag or by class. */
export function modeTests(nodes: readonly Node[], source: Source): Node[] {
  const tests = nodes
    .map((node) => ({ node, modes: modesAskedBy(node, source) }))
    .filter(({ modes }) => modes.length > 0);
  return tests
    .filter(
      ({ node }) =>
        new Set(
          tests.flatMap((other) => (homeOf(other.node, source) === homeOf(node, source) ? other.modes : [])),
        ).size > 1,
    )
    .map(({ node }) => node);
}

/** The code that a test chooses among, without further tests of the mode, or functions that it only makes. */
export function branchesIn(test: Node, source: Source): Node[] {
  return test
    .forEachDescendantAsArray()
    .filter(
      (node) => homeOf(node, source) === homeOf(test, source) && modesAskedBy(node, source).length === 0,
    );
}

function modesAskedBy(node: Node, source: Source): string[] {
  const { Node, SyntaxKind } = source.morph;
  if (Node.isSwitchStatement(node))
    return node
      .getClauses()
      .flatMap((clause) => (Node.isCaseClause(clause) ? modeNamedBy(clause.getExpression(), source) : []));
  const condition = Node.isIfStatement(node)
    ? node.getExpression()
    : Node.isConditionalExpression(node)
      ? node.getCondition()
      : undefined;
  const comparisons = [condition, ...(condition?.forEachDescendantAsArray() ?? [])].filter(
    Node.isBinaryExpression,
  );
  return comparisons.flatMap((comparison) => {
    const operator = comparison.getOperatorToken();
    if (operator.getKind() === SyntaxKind.InstanceOfKeyword)
      return classesOf(comparison.getRight().getType(), source).map((owner) => owner.getName() ?? "");
    return /^[=!]==?$/.test(operator.getText())
      ? [comparison.getLeft(), comparison.getRight()].flatMap((side) => modeNamedBy(side, source))
      : [];
  });
}

/** A string or a member of an enum, unless it is one of the items: those pick the first state, and the facts. */
function modeNamedBy(node: Node, { morph: { Node } }: Source): string[] {
  const type = node.getType();
  const name = type.isEnumLiteral()
    ? type.getSymbol()?.getName()
    : type.isStringLiteral()
      ? String(type.getLiteralValue())
      : undefined;
  const isOther =
    Node.isTypeOfExpression(node.getParent()?.getFirstChild()) ||
    ITEMS.some((item) => name?.toLowerCase().includes(item));
  return name === undefined || isOther ? [] : [name];
}
