// JavaScript has no types to stand for a value, so a stub keeps its outline: a function, a class, an object of them.
import { Node, type ObjectLiteralExpression, type Statement } from "ts-morph";
import { classStub, type IsShipped, memberStub } from "./classes.ts";
import { declarationOf, isAssignment, memberValue, plainValue, valueBehind } from "./commonjs.ts";
import { functionValue, signatureOf, todoBody } from "./functions.ts";
import { refuseUnlessShipped, requiredPath } from "./imports.ts";
import { GIVE_VALUE } from "./language.ts";
import { refusal } from "./refusal.ts";
import { docOf, indented, textOf } from "./text.ts";

/** The stub of a variable's value, or nothing if it is data, which stays behind. */
export function outlineOf(value: Node, name: string, isShipped: IsShipped): string | undefined {
  if (Node.isClassExpression(value)) return classStub(value, isShipped, name);
  if (Node.isObjectLiteralExpression(value)) {
    // An empty one may get its methods on later lines.
    const isData = value.getProperties().length > 0 && !holdsCode(value);
    return isData ? undefined : objectStub(value, isShipped);
  }
  const written = functionValue(value, name, false);
  if (written) return written;
  // A function that is made by a call, or that is a helper under another name.
  const [signature] = value.getType().getCallSignatures();
  const made = signature?.compilerSignature.declaration && signature.getDeclaration();
  const hasCode =
    Node.isArrowFunction(made) ||
    Node.isFunctionExpression(made) ||
    Node.isFunctionDeclaration(made) ||
    Node.isMethodDeclaration(made);
  if (!hasCode || made.getSourceFile() !== value.getSourceFile()) return undefined;
  return `${made.isAsync() ? "async " : ""}${signatureOf(made, name)} => ${todoBody(name)}`;
}

/** `head` and the stub of an exported value. A name stays, since its declaration is stubbed too. */
export function exportedValue(
  head: string,
  value: Node,
  name: string,
  end: string,
  isShipped: IsShipped,
): string {
  const path = requiredPath(value);
  if (path) refuseUnlessShipped(path, isShipped);
  const stub = path || isDeclaredName(value) ? textOf(value) : outlineOf(value, name, isShipped);
  return stub ? head + stub + end : `${head}undefined${end} ${GIVE_VALUE}`;
}

function isDeclaredName(value: Node): boolean {
  const imported = Node.isIdentifier(value) && value.getSourceFile().getLocal(value.getText())?.isAlias();
  return imported || declarationOf(value) !== undefined;
}

export function objectStub(object: ObjectLiteralExpression, isShipped: IsShipped): string {
  const members = object.getProperties().map((member) => {
    const value = memberValue(member);
    if (Node.isShorthandPropertyAssignment(member)) return `${docOf(member)}${member.getName()},`;
    if (Node.isPropertyAssignment(member))
      return docOf(member) + exportedValue(`${member.getName()}: `, value, member.getName(), ",", isShipped);
    if (!Node.isSpreadAssignment(member)) return `${memberStub(member, "").join("")},`;
    if (!requiredPath(value) && !isDeclaredName(value))
      throw refusal(member, "It does not show which names it exports. List them one by one.");
    return exportedValue("...", value, "", ",", isShipped);
  });
  const line = `{ ${members.join(" ").replace(/,$/, "")} }`;
  if (members.length === 0) return "{}";
  return /^[^\n/]{0,80}$/.test(line) ? line : `{\n${indented(members.join("\n"))}\n}`;
}

function holdsCode(object: ObjectLiteralExpression): boolean {
  return object
    .getProperties()
    .map((member) => valueBehind(memberValue(member)))
    .some((value) => Node.isSignaturedDeclaration(value) || Node.isClassLikeDeclarationBase(value));
}

/** The declarations that an exported value hands out under their own names. */
export function declarationsIn(value: Node, found = new Set<Node>()): Set<Node> {
  const members = Node.isObjectLiteralExpression(value) ? value.getProperties().map(memberValue) : [];
  for (const member of members) declarationsIn(member, found);
  const declaration = declarationOf(value);
  if (!declaration || found.has(declaration)) return found;
  found.add(declaration);
  return declarationsBehind(declaration, found);
}

/** Those that the stub of a variable will name. */
export function declarationsBehind(declaration: Node, found: Set<Node>): Set<Node> {
  const initializer = Node.isVariableDeclaration(declaration) && declaration.getInitializer();
  const value = initializer && plainValue(initializer);
  return value && Node.isObjectLiteralExpression(value) && holdsCode(value)
    ? declarationsIn(value, found)
    : found;
}

/** `Shape.prototype.area = function () {}` and `api.add = () => {}` are methods of what is exported. */
export function addedMethod(statement: Statement, isShipped: IsShipped): string | undefined {
  const assignment = Node.isExpressionStatement(statement) ? statement.getExpression() : undefined;
  if (!isAssignment(assignment)) return undefined;
  const target = assignment.getLeft();
  const owner = declarationOf(ownerOf(target));
  if (!owner || !isShipped(owner) || !Node.isPropertyAccessExpression(target)) return undefined;
  const isData = Node.isVariableDeclaration(owner) && !outlineOf(valueBehind(ownerOf(target)), "", isShipped);
  if (isData) return undefined;
  const value = plainValue(assignment);
  if (Node.isObjectLiteralExpression(value) && !holdsCode(value)) return undefined;
  const stub = outlineOf(value, target.getText().replace(".prototype", ""), isShipped);
  return stub && `${docOf(statement)}${target.getText()} = ${stub};`;
}

function ownerOf(target: Node): Node {
  if (!Node.isPropertyAccessExpression(target)) return target;
  const inner = target.getExpression();
  return Node.isPropertyAccessExpression(inner) && inner.getName() === "prototype"
    ? inner.getExpression()
    : inner;
}
