import type { Finding, Source } from "mazegrade";
import type { ClassDeclaration, Node } from "ts-morph";
import { classesOf, declarationOf, valueTypeOf } from "./lookup.ts";

const PURPOSE = "A Singleton promises that there is only one. Leave getInstance as the only way to it.";

export function hasNoOtherWayIn(source: Source): Finding[] {
  const declaration = declarationOf(source, "Oracle");
  // An Oracle that is a plain object with a getInstance has no constructor to call.
  const [oracle] = declaration ? classesOf(valueTypeOf(declaration), source) : [];
  if (!oracle) return [];
  const findings = [
    ...openConstructor(oracle, source),
    ...openFields(oracle),
    ...otherMakers(oracle, source),
  ];
  return findings.map((finding) => ({ hint: PURPOSE, ...finding }));
}

function isPublic(member: { getScope(): string; getName(): string }): boolean {
  return member.getScope() === "public" && !member.getName().startsWith("#");
}

function openConstructor(oracle: ClassDeclaration, { calls, morph: { Node } }: Source): Finding[] {
  const [maker] = oracle.getConstructors();
  if (oracle.isAbstract() || (maker && maker.getScope() !== "public")) return [];
  // A constructor can also refuse a second call, or give back the first Oracle.
  const refuses = maker && calls.reach([maker]).some(Node.isThrowStatement);
  const givesBack = maker
    ?.forEachDescendantAsArray()
    .some((node) => Node.isReturnStatement(node) && node.getExpression());
  if (refuses || givesBack) return [];
  const hint = "A Singleton promises that there is only one. Who should be allowed to call its constructor?";
  return [{ node: maker ?? oracle, message: "Any code can make a second Oracle with new Oracle().", hint }];
}

function holdsOracle(node: Node, oracle: ClassDeclaration): boolean {
  return node.getType().getNonNullableType().getSymbol() === oracle.getType().getSymbol();
}

function openFields(oracle: ClassDeclaration): Finding[] {
  return oracle
    .getProperties()
    .filter(
      (field) => field.isStatic() && isPublic(field) && !field.isReadonly() && holdsOracle(field, oracle),
    )
    .map((node) => ({
      node,
      message: `Any code can empty or replace ${node.getName()}, and so get a second Oracle.`,
    }));
}

/** Public functions that make an Oracle, or forget the one there is, in code that getInstance does not share. */
function otherMakers(
  oracle: ClassDeclaration,
  { calls, file, morph: { Node, SyntaxKind } }: Source,
): Finding[] {
  const shared = new Set(calls.reach(calls.methods(valueTypeOf(oracle), "getInstance")));
  const replaces = (node: Node): boolean => {
    if (Node.isNewExpression(node)) return holdsOracle(node, oracle);
    const isAssignment =
      Node.isBinaryExpression(node) && node.getOperatorToken().isKind(SyntaxKind.EqualsToken);
    const target = isAssignment
      ? node.getLeft()
      : Node.isDeleteExpression(node)
        ? node.getExpression()
        : undefined;
    const [holder] = target?.getSymbol()?.getDeclarations() ?? [];
    const isLasting =
      (Node.isPropertyDeclaration(holder) && holder.isStatic()) ||
      (Node.isVariableDeclaration(holder) && Node.isSourceFile(holder.getVariableStatement()?.getParent()));
    return !!holder && isLasting && holdsOracle(holder, oracle);
  };
  return [...oracle.getMethods().filter(isPublic), ...file.getFunctions().filter((each) => each.isExported())]
    .filter(
      (entry) =>
        entry.getName() !== "getInstance" &&
        calls.reach([entry]).some((node) => !shared.has(node) && replaces(node)),
    )
    .map((node) => ({
      node,
      message: `${node.getName()} is another way to get a new Oracle.`,
      hint: `${PURPOSE} README.md shows how a test gets a fresh one.`,
    }));
}
