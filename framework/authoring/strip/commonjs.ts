// What a CommonJS file exports, read from the form of its statements.
import { Node, type SourceFile, type Statement, SyntaxKind, type VariableDeclaration } from "ts-morph";
import { Fault } from "../../base/fault.ts";
import { isJavaScript } from "./language.ts";
import { isExportsObject, usesCommonJsExports } from "./program.ts";
import { refusal } from "./refusal.ts";

/** `target = value`, where the target is the exports or a property of them. */
export interface CommonJsExport {
  target: string;
  /** Absent where the whole of `module.exports` is set. */
  name?: string;
  value: Node;
  /** The line that does it, which may have a doc comment. */
  statement: Node;
}

const USUAL_FORMS = "Export at the top level, with module.exports = { name } or exports.name = value.";

/** Looks inside an `if` too, since code that also runs in a browser first asks whether there is a `module`. */
export function exportsIn(top: Statement): CommonJsExport[] {
  if (!isJavaScript(top)) return [];
  const found: CommonJsExport[] = [];
  top.forEachDescendant((node, walk) => {
    if (Node.isFunctionLikeDeclaration(node) || Node.isFunctionExpression(node)) return walk.skip();
    if (!isExportsObject(node.compilerNode) || Node.isFunctionDeclaration(top)) return;
    found.push(...exportsThrough(node));
  });
  return found;
}

function exportsThrough(object: Node): CommonJsExport[] {
  const statement = object.getFirstAncestorOrThrow(Node.isStatement);
  const parent = object.getParentOrThrow();
  if (Node.isCallExpression(parent) && parent.getExpression() !== object) {
    const callee = parent.getExpression().getText();
    if (!/^(Object|Reflect)\.(assign|define|set)/.test(callee)) return [];
    if (callee !== "Object.assign") throw refusal(parent, USUAL_FORMS);
    return parent
      .getArguments()
      .slice(1)
      .flatMap((source) => membersOf(source, statement));
  }
  const name = propertyName(parent);
  const target = name === undefined ? object : parent;
  const assignment = target.getParent();
  if (!isAssignment(assignment) || assignment.getLeft() !== target) return [];
  // Setting `exports` itself exports nothing.
  if (Node.isIdentifier(target)) return [];
  return [{ target: target.getText(), name, value: plainValue(assignment), statement }];
}

function membersOf(source: Node, statement: Node): CommonJsExport[] {
  if (!Node.isObjectLiteralExpression(source)) throw refusal(statement, USUAL_FORMS);
  return source.getProperties().map((member) => {
    if (Node.isSpreadAssignment(member)) throw refusal(statement, USUAL_FORMS);
    const key = member.getName();
    const target = Node.isIdentifier(member.getNameNode())
      ? `module.exports.${key}`
      : `module.exports[${key}]`;
    return { target, name: key, value: memberValue(member), statement: member };
  });
}

function propertyName(access: Node): string | undefined {
  if (Node.isPropertyAccessExpression(access)) return access.getName();
  if (!Node.isElementAccessExpression(access)) return undefined;
  const key = access.getArgumentExpression();
  if (!Node.isStringLiteral(key)) throw refusal(access, USUAL_FORMS);
  return key.getLiteralValue();
}

export function isAssignment(node: Node | undefined): node is Node & { getLeft(): Node; getRight(): Node } {
  return Node.isBinaryExpression(node) && node.getOperatorToken().isKind(SyntaxKind.EqualsToken);
}

/** A value without what only passes it on: brackets, `a = value`, `Object.freeze(value)`. */
export function plainValue(node: Node): Node {
  if (Node.isParenthesizedExpression(node)) return plainValue(node.getExpression());
  if (isAssignment(node)) return plainValue(node.getRight());
  const isFrozen = Node.isCallExpression(node) && node.getExpression().getText() === "Object.freeze";
  const [frozen] = isFrozen ? node.getArguments() : [];
  return frozen ? plainValue(frozen) : node;
}

/** What a member of an object holds. A method is its own value. */
export function memberValue(member: Node): Node {
  if (Node.isShorthandPropertyAssignment(member)) return member.getNameNode();
  if (Node.isSpreadAssignment(member)) return plainValue(member.getExpression());
  return Node.isPropertyAssignment(member) ? plainValue(member.getInitializerOrThrow()) : member;
}

/** The top-level function, class or variable that `name` names. */
export function declarationOf(name: Node): Node | undefined {
  const [file, text] = [name.getSourceFile(), name.getText()];
  if (!Node.isIdentifier(name)) return undefined;
  const binds = (variable: VariableDeclaration): boolean =>
    variable.getName() === text ||
    variable
      .getNameNode()
      .getDescendantsOfKind(SyntaxKind.BindingElement)
      .some((element) => element.getName() === text);
  return file.getFunction(text) ?? file.getClass(text) ?? file.getVariableDeclarations().find(binds);
}

/** The value of the variable that `value` names, or else `value` itself. */
export function valueBehind(value: Node): Node {
  const declaration = declarationOf(value);
  const initializer = Node.isVariableDeclaration(declaration) && declaration.getInitializer();
  return initializer ? plainValue(initializer) : (declaration ?? value);
}

/** The names that a JavaScript file exports, in either style. Of a form that cannot be read, there are none. */
export function exportedNames(file: SourceFile): string[] {
  if (!usesCommonJsExports(file.compilerNode)) return [...file.getExportedDeclarations().keys()];
  try {
    return file.getStatements().flatMap(exportsIn).flatMap(namesIn);
  } catch (error) {
    if (error instanceof Fault) return [];
    throw error;
  }
}

function namesIn({ name, value }: CommonJsExport): string[] {
  const object = valueBehind(value);
  if (name !== undefined || !Node.isObjectLiteralExpression(object)) return [name ?? "module.exports"];
  return object
    .getProperties()
    .flatMap((member) => (Node.isSpreadAssignment(member) ? [] : member.getName()));
}

export function refuseUnreadExports(file: SourceFile): never {
  const use = file.getFirstDescendant((node) => isExportsObject(node.compilerNode));
  throw refusal(
    use ?? file,
    isJavaScript(file) ? USUAL_FORMS : "In TypeScript, write export before each name.",
  );
}
