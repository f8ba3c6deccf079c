import { Node, type ParameterDeclaration, SyntaxKind, ts } from "ts-morph";
import { clip } from "../../base/words.ts";
import type { Member } from "../../report/diagram.ts";

const LONGEST_TYPE = 44;
const VISIBILITY: Record<string, string> = { public: "+", protected: "#", private: "-" };

/** The function that a declaration stands for, whether it is one or holds one. */
export function functionOf(node: Node): (Node & { getParameters(): ParameterDeclaration[] }) | undefined {
  const held = Node.isInitializerExpressionGetable(node) ? node.getInitializer() : undefined;
  if (Node.isArrowFunction(held) || Node.isFunctionExpression(held)) return held;
  const isAccessor = Node.isGetAccessorDeclaration(node) || Node.isSetAccessorDeclaration(node);
  return Node.isParametered(node) && !isAccessor ? node : undefined;
}

export function memberOf(node: Node): Member {
  const name = Node.isConstructorDeclaration(node) ? "constructor" : nameOf(node);
  const callable = functionOf(node);
  const parameters = callable && `(${callable.getParameters().map(parameterText).join(", ")})`;
  const type = Node.isConstructorDeclaration(node) ? "" : `: ${typeText(callable ?? node)}`;
  const has = (kind: SyntaxKind): boolean =>
    Node.isModifierable(node) && node.getModifiers().some((word) => word.isKind(kind));
  return {
    text: `${visibilityOf(node)} ${name.replace(/^#/, "")}${parameters ?? ""}${type}`,
    isStatic: has(SyntaxKind.StaticKeyword),
    isAbstract: has(SyntaxKind.AbstractKeyword),
  };
}

/** As the student wrote it, or else as the compiler works it out. */
export function typeText(node: Node): string {
  const isCallable = Node.isReturnTyped(node) && !Node.isSetAccessorDeclaration(node);
  const written = isCallable ? node.getReturnTypeNode() : Node.isTyped(node) ? node.getTypeNode() : undefined;
  const text =
    written?.getText() ??
    (isCallable ? node.getReturnType() : node.getType())
      .getBaseTypeOfLiteralType()
      .getText(undefined, ts.TypeFormatFlags.UseAliasDefinedOutsideCurrentScope);
  return clip(text.replace(/\s+/g, " "), LONGEST_TYPE);
}

export function nameOf(node: Node): string {
  const name = (node as { getName?(): string | undefined }).getName?.() ?? "default";
  return (
    clip(name.replace(/\s+/g, " "), LONGEST_TYPE) +
    (Node.isQuestionTokenable(node) && node.hasQuestionToken() ? "?" : "")
  );
}

function parameterText(parameter: ParameterDeclaration): string {
  return `${parameter.isRestParameter() ? "..." : ""}${nameOf(parameter)}: ${typeText(parameter)}`;
}

function visibilityOf(node: Node): string | undefined {
  if (Node.isFunctionDeclaration(node) || Node.isVariableDeclaration(node))
    return node.isExported() ? "+" : "-";
  if (nameOf(node).startsWith("#")) return "-";
  return VISIBILITY[
    (Node.isScoped(node) || Node.isScopeable(node) ? node.getScope() : undefined) ?? "public"
  ];
}
