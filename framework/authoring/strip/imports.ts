// A stub keeps those of the solution's `import` and `require` lines that it needs.
import {
  type ImportDeclaration,
  Node,
  type SourceFile,
  type StringLiteral,
  SyntaxKind,
  type VariableDeclaration,
} from "ts-morph";
import type { IsShipped } from "./classes.ts";
import { isJavaScript } from "./language.ts";
import { refusal } from "./refusal.ts";
import { textOf } from "./text.ts";

export function importStubs(file: SourceFile, used: ReadonlySet<string>, isShipped: IsShipped): string[] {
  return [
    ...file.getImportDeclarations().flatMap((declaration) => importStub(declaration, used, isShipped)),
    ...file.getVariableDeclarations().flatMap((variable) => requireStub(variable, used, isShipped)),
  ];
}

/** The path in `require("path")` or in `require("path").name`. */
export function requiredPath(value: Node | undefined): StringLiteral | undefined {
  if (Node.isPropertyAccessExpression(value)) return requiredPath(value.getExpression());
  const isRequire = Node.isCallExpression(value) && value.getExpression().getText() === "require";
  return isRequire && isJavaScript(value)
    ? value.getArguments()[0]?.asKind(SyntaxKind.StringLiteral)
    : undefined;
}

export function refuseUnlessShipped(path: StringLiteral, isShipped: IsShipped): void {
  const isNodeModule = isJavaScript(path) && !path.getLiteralValue().startsWith(".");
  const source = path.getSymbol()?.getDeclarations().find(Node.isSourceFile);
  if (isNodeModule || (source && isShipped(source))) return;
  throw refusal(
    path.getFirstAncestor(Node.isStatement) ?? path,
    "What this file exports needs a name from this import, and students do not get that file. Declare the name here, or put the file in the template too.",
  );
}

function importStub(node: ImportDeclaration, used: ReadonlySet<string>, isShipped: IsShipped): string[] {
  const isUsed = (name: Node | undefined): name is Node => name !== undefined && used.has(name.getText());
  const named = node.getNamedImports().filter((item) => isUsed(item.getAliasNode() ?? item.getNameNode()));
  const [main, all] = [node.getDefaultImport(), node.getNamespaceImport()];
  const parts = [
    isUsed(main) && main.getText(),
    isUsed(all) && `* as ${all.getText()}`,
    named.length > 0 && `{ ${named.map((item) => item.getText()).join(", ")} }`,
  ].filter(Boolean);
  if (parts.length === 0) return [];
  refuseUnlessShipped(node.getModuleSpecifier(), isShipped);
  return [
    `import ${node.isTypeOnly() ? "type " : ""}${parts.join(", ")} from ${node.getModuleSpecifier().getText()};`,
  ];
}

function requireStub(node: VariableDeclaration, used: ReadonlySet<string>, isShipped: IsShipped): string[] {
  const path = requiredPath(node.getInitializer());
  const pattern = node.getNameNode().asKind(SyntaxKind.ObjectBindingPattern);
  const names = (pattern?.getElements() ?? [node])
    .filter((element) => used.has(element.getName()))
    .map((element) => {
      const key = Node.isBindingElement(element) && element.getPropertyNameNode();
      return key ? `${key.getText()}: ${element.getName()}` : element.getName();
    })
    .join(", ");
  if (!path || !names) return [];
  refuseUnlessShipped(path, isShipped);
  return [`const ${pattern ? `{ ${names} }` : names} = ${textOf(node.getInitializer())};`];
}
