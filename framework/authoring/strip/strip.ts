import {
  type ImportDeclaration,
  Node,
  type SourceFile,
  type Statement,
  SyntaxKind,
  ts,
  type VariableStatement,
} from "ts-morph";
import { submissionPath } from "../../analysis/notes.ts";
import { classStub, type IsShipped } from "./classes.ts";
import { functionValue, NO_VALUE, signatureOf, todoBody } from "./functions.ts";
import { docOf, inferredType, modifiersOf, refusal, textOf } from "./text.ts";

/**
 * Makes a stub of a solution: its exported signatures, their types and their doc comments. The stub is
 * written afresh from those parts, so whatever is not known to be safe stays behind.
 *
 * @param shippedFiles the paths that students have, and that a stub may therefore import.
 */
export function stripFile(file: SourceFile, shippedFiles: readonly string[]): string {
  const exported = new Set<Node>([...file.getExportedDeclarations().values()].flat());
  const isShipped: IsShipped = (declaration) => {
    const home = declaration.getSourceFile();
    if (home === file) return exported.has(declaration);
    return home.isDeclarationFile() || shippedFiles.includes(submissionPath(home.getFilePath()));
  };

  const stubs = new Map<Statement, string>();
  for (const statement of file.getStatements()) {
    const stub = statementStub(statement, isShipped);
    if (stub) stubs.set(statement, stub);
  }
  const used = addTypesInUse(file, stubs);
  const imports = file
    .getImportDeclarations()
    .flatMap((declaration) => importStub(declaration, used, isShipped));
  const body = file.getStatements().flatMap((statement) => stubs.get(statement) ?? []);
  return `${[imports.join("\n"), ...body].filter(Boolean).join("\n\n")}\n`;
}

function statementStub(node: Statement, isShipped: IsShipped): string | undefined {
  if (Node.isVariableStatement(node)) return variablesStub(node, isShipped);
  if (Node.isExportAssignment(node)) {
    const value = node.getExpression();
    const stub = Node.isIdentifier(value) ? value.getText() : functionValue(value, "this function", false);
    if (!stub)
      throw refusal(node, "Export a function or a class by default, or give this value a name and a type.");
    return `${docOf(node)}export default ${stub};`;
  }
  if (Node.isExportDeclaration(node)) {
    const source = node.getModuleSpecifierSourceFile();
    if (source && !isShipped(source))
      throw refusal(
        node,
        "It exports from a file that students do not get. Declare these names in this file.",
      );
    return textOf(node);
  }
  if (!isShipped(node)) return undefined;
  if (Node.isClassDeclaration(node)) return classStub(node, isShipped);
  if (isType(node)) return docOf(node) + textOf(node);
  if (!Node.isFunctionDeclaration(node))
    throw refusal(node, "Export functions, classes, types and constants, outside any namespace.");
  if (node.isOverload()) return undefined;
  const name = node.getName() ?? "this function";
  const heads = [...node.getOverloads(), node].map((each) => {
    const keyword = each.isGenerator() ? "function*" : "function";
    return `${docOf(each)}${modifiersOf(each)}${keyword} ${each.getName() ?? ""}${signatureOf(each, name)}`;
  });
  return `${heads.join(";\n")} ${todoBody(name)}`;
}

function variablesStub(statement: VariableStatement, isShipped: IsShipped): string | undefined {
  const start = `${modifiersOf(statement)}${statement.getDeclarationKind()}`;
  const lines = statement.getDeclarations().flatMap((variable) => {
    const name = variable.getName();
    if (variable.getDescendantsOfKind(SyntaxKind.BindingElement).some(isShipped)) {
      throw refusal(variable, "Export each of these names by itself, with a type.");
    }
    if (!isShipped(variable)) return [];
    const written = textOf(variable.getTypeNode());
    const value = functionValue(variable.getInitializer(), name, written !== "");
    if (value) return [`${start} ${name}${written && `: ${written}`} = ${value};`];
    const type = written || inferredType(variable, variable.getType(), name);
    return [`${start} ${name}: ${type} = ${NO_VALUE}; // TODO: give it its value`];
  });
  return lines.length > 0 ? docOf(statement) + lines.join("\n\n") : undefined;
}

function isType(node: Node): node is Node & { getName(): string } {
  return (
    Node.isInterfaceDeclaration(node) || Node.isTypeAliasDeclaration(node) || Node.isEnumDeclaration(node)
  );
}

/** Adds the unexported types that the stubs mention, and gives every name that is mentioned. */
function addTypesInUse(file: SourceFile, stubs: Map<Statement, string>): Set<string> {
  const used = new Set<string>();
  for (const stub of stubs.values()) {
    for (const name of namesMentionedIn(stub)) used.add(name);
    for (const statement of file.getStatements()) {
      if (!stubs.has(statement) && isType(statement) && used.has(statement.getName())) {
        stubs.set(statement, docOf(statement) + textOf(statement));
      }
    }
  }
  return used;
}

/** Leaves out the names that are being declared, such as a parameter's. */
function namesMentionedIn(code: string): string[] {
  const names: string[] = [];
  const visit = (node: ts.Node): void => {
    const isDeclared =
      (node.parent as ts.NamedDeclaration | undefined)?.name === node && !ts.isExportSpecifier(node.parent);
    if (ts.isIdentifier(node) && !isDeclared) names.push(node.text);
    node.forEachChild(visit);
  };
  visit(ts.createSourceFile("stub.ts", code, ts.ScriptTarget.Latest, true));
  return names;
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
  const source = node.getModuleSpecifierSourceFile();
  if (!source || !isShipped(source)) {
    throw refusal(
      node,
      "An exported signature uses a name from this import, and students do not get that file. Declare the type here, or put the file in the template too.",
    );
  }
  return [
    `import ${node.isTypeOnly() ? "type " : ""}${parts.join(", ")} from ${node.getModuleSpecifier().getText()};`,
  ];
}
