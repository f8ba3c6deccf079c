import type { ClassDeclaration, Node, Type } from "ts-morph";
import type { Finding, Source } from "../rule.ts";

/** Finds what another file could change behind its owner's back. */
export function exposedState(source: Source): Finding[] {
  return source.files.flatMap((file) => [
    ...file
      .getVariableStatements()
      .filter((statement) => statement.hasExportKeyword() && statement.getDeclarationKind() !== "const")
      .map((node) => ({
        node,
        message: "This variable is exported, and changes. Make it a const, or keep it to this file.",
      })),
    ...file
      .getClasses()
      .filter((owner) => owner.isExported())
      .flatMap((owner) => [...publicFields(owner), ...leaks(owner, source)]),
  ]);
}

function isMutableCollection(type: Type): boolean {
  return /^(Array|Map|Set)$/.test(type.getSymbol()?.getName() ?? "");
}

function isPublic(member: { getScope(): string | undefined; getName(): string }): boolean {
  return member.getScope() === "public" && !member.getName().startsWith("#");
}

function publicFields(owner: ClassDeclaration): Finding[] {
  const parameters = owner.getConstructors().flatMap((maker) => maker.getParameters());
  return [...owner.getProperties(), ...parameters]
    .filter((field) => isPublic(field) && field.getType().getCallSignatures().length === 0)
    .filter((field) => !field.isReadonly() || isMutableCollection(field.getType()))
    .map((node) => ({
      node,
      message: `Any code can change ${node.getName()}. Make it private, so that only its class can.`,
    }));
}

function leaks(owner: ClassDeclaration, { morph: { Node } }: Source): Finding[] {
  const isOwnCollection = (value: Node | undefined): boolean =>
    Node.isPropertyAccessExpression(value) &&
    Node.isThisExpression(value.getExpression()) &&
    isMutableCollection(value.getType()) &&
    !!value
      .getSymbol()
      ?.getDeclarations()
      .some((field) => !Node.isGetAccessorDeclaration(field));
  return [...owner.getMethods(), ...owner.getGetAccessors()]
    .filter((method) => isPublic(method) && isMutableCollection(method.getReturnType()))
    .flatMap((method) => method.forEachDescendantAsArray())
    .filter((node) => Node.isReturnStatement(node) && isOwnCollection(node.getExpression()))
    .map((node) => ({
      node,
      message: "This hands out the object's own collection, which the caller can then change. Return a copy.",
    }));
}
