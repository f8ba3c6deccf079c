import type { Finding, Rule, Source, Tools } from "mazegrade";
import type { ClassDeclaration, Node } from "ts-morph";
import type * as Code from "../../../solutions/patterns/src/oracle.ts";
import { classesOf, declarationOf, valueTypeOf } from "./lookup.ts";

const PURPOSE = "A Singleton promises that there is only one. Leave getInstance as the only way to it.";
const FOR_TESTS = `${PURPOSE} README.md shows how a test gets a fresh one.`;

const NEW = "new";

/** Tries `new`, and each function of an Oracle that is a plain object. It yields those that give a second Oracle. */
function* watch(code: typeof Code, { restart }: Tools): Generator<string> {
  for (const way of [NEW, ...Object.keys(code.Oracle)]) {
    restart();
    const Oracle = code.Oracle as unknown as (new () => unknown) & Record<string, () => unknown>;
    const first = code.Oracle.getInstance();
    let made: unknown;
    try {
      made = way === NEW ? new Oracle() : Oracle[way]?.();
    } catch {
      // It refuses, or is no function.
    }
    const isAnother = made !== first && typeof Object(made).weapon === "function";
    if (isAnother || code.Oracle.getInstance() !== first) yield way;
  }
}

function inspect(source: Source): Finding[] {
  const ways = source.observations.map(({ value }) => value as string);
  const declaration = declarationOf(source, "Oracle");
  const [oracle] = declaration ? classesOf(valueTypeOf(declaration), source) : [];
  const findings: Finding[] = oracle
    ? [
        ...(ways.includes(NEW) ? openConstructor(oracle) : []),
        ...openFields(oracle),
        ...otherMakers(oracle, source),
      ]
    : ways
        .filter((way) => way !== NEW && declaration && valueTypeOf(declaration).getProperty(way))
        .map((way) => ({
          node: declaration,
          message: `${way} is another way to get a new Oracle.`,
          hint: FOR_TESTS,
        }));
  return findings.map((finding) => ({ hint: PURPOSE, ...finding }));
}

export const hasNoOtherWayIn: Rule<typeof Code> = { watch, inspect };

function isPublic(member: { getScope(): string; getName(): string }): boolean {
  return member.getScope() === "public" && !member.getName().startsWith("#");
}

/** The types may forbid what the running code allows. */
function openConstructor(oracle: ClassDeclaration): Finding[] {
  const maker = oracle.getConstructors()[0] ?? oracle.getBaseClass()?.getConstructors()[0];
  if (oracle.isAbstract() || (maker && maker.getScope() !== "public")) return [];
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
      hint: FOR_TESTS,
    }));
}
