import { Node, type SourceFile, type Statement, SyntaxKind, type VariableStatement } from "ts-morph";
import { submissionPath } from "../../analysis/notes.ts";
import { classStub, type IsShipped } from "./classes.ts";
import { type CommonJsExport, exportsIn, plainValue, refuseUnreadExports } from "./commonjs.ts";
import { functionValue, signatureOf, todoBody } from "./functions.ts";
import { importStubs, requiredPath } from "./imports.ts";
import { GIVE_VALUE, isJavaScript, noValue } from "./language.ts";
import { namesMentionedIn, typeDocsOf } from "./mentions.ts";
import { isProgram, programStub } from "./program.ts";
import { refusal } from "./refusal.ts";
import { docOf, docText, modifiersOf, textOf } from "./text.ts";
import { inferredType } from "./types.ts";
import {
  addedMethod,
  declarationsBehind,
  declarationsIn,
  exportedValue,
  objectStub,
  outlineOf,
} from "./values.ts";

/** The parts of a stub, by the statement or doc comment that each comes from. */
type Parts = Map<Node, string>;

/**
 * Makes a stub of a solution: its exported signatures, their types and their doc comments. The stub is
 * written afresh from those parts, so whatever is not known to be safe stays behind.
 *
 * @param shippedFiles the paths that students have, and that a stub may therefore import.
 */
export function stripFile(file: SourceFile, shippedFiles: readonly string[]): string {
  if (isProgram(file.compilerNode)) return programStub(file.getFullText());
  const exported = exportedDeclarations(file);
  const isShipped: IsShipped = (declaration) => {
    const home = declaration.getSourceFile();
    if (home === file) return exported.has(declaration);
    return home.isDeclarationFile() || shippedFiles.includes(submissionPath(home.getFilePath()));
  };

  const parts: Parts = new Map();
  for (const statement of file.getStatements()) {
    const assigned = exportsIn(statement).map((one) => commonJsStub(one, isShipped));
    const stub = [statementStub(statement, isShipped), ...assigned].filter(Boolean).join("\n\n");
    if (stub) parts.set(statement, stub);
  }
  if (parts.size === 0) refuseUnreadExports(file);
  const imports = importStubs(file, addTypesInUse(file, parts, isShipped), isShipped);
  const body = [...parts].sort(([a], [b]) => a.getStart() - b.getStart()).map(([, text]) => text);
  return `${[imports.join("\n"), ...body].filter(Boolean).join("\n\n")}\n`;
}

function exportedDeclarations(file: SourceFile): Set<Node> {
  const assigned = file.getStatements().flatMap(exportsIn);
  const exported = new Set<Node>(
    assigned.length > 0 ? [] : [...file.getExportedDeclarations().values()].flat(),
  );
  if (!isJavaScript(file)) return exported;
  const values = [
    ...assigned.map(({ value }) => value),
    ...file.getExportAssignments().map((assignment) => plainValue(assignment.getExpression())),
  ];
  for (const declaration of [...exported]) declarationsBehind(declaration, exported);
  return new Set([...exported, ...values.flatMap((value) => [...declarationsIn(value)])]);
}

function commonJsStub({ target, name, value, statement }: CommonJsExport, isShipped: IsShipped): string {
  const head = `${docOf(statement)}${target} = `;
  if (name === undefined && Node.isObjectLiteralExpression(value))
    return `${head}${objectStub(value, isShipped)};`;
  const ownName =
    Node.isFunctionExpression(value) || Node.isClassExpression(value) ? value.getName() : undefined;
  const kind = Node.isClassExpression(value) ? "this class" : "this function";
  return exportedValue(head, value, name ?? ownName ?? kind, ";", isShipped);
}

function statementStub(node: Statement, isShipped: IsShipped): string | undefined {
  if (Node.isVariableStatement(node)) return variablesStub(node, isShipped);
  if (Node.isExportAssignment(node)) {
    const value = node.getExpression();
    const head = `${docOf(node)}export default `;
    if (isJavaScript(node)) return exportedValue(head, plainValue(value), "this function", ";", isShipped);
    const stub = Node.isIdentifier(value) ? value.getText() : functionValue(value, "this function", false);
    if (!stub)
      throw refusal(node, "Export a function or a class by default, or give this value a name and a type.");
    return `${head}${stub};`;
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
  if (!isShipped(node)) return isJavaScript(node) ? addedMethod(node, isShipped) : undefined;
  return declarationStub(node, isShipped);
}

function declarationStub(node: Statement, isShipped: IsShipped): string | undefined {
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
    const [name, initializer] = [variable.getName(), variable.getInitializer()];
    if (requiredPath(initializer) && !statement.hasExportKeyword()) return [];
    const elements = variable.getNameNode().getDescendantsOfKind(SyntaxKind.BindingElement);
    if (elements.length > 0 && [variable, ...elements].some(isShipped))
      throw refusal(
        variable,
        `Export each of these names by itself${isJavaScript(variable) ? "" : ", with a type"}.`,
      );
    if (!isShipped(variable)) return [];
    const written = textOf(variable.getTypeNode());
    const value = isJavaScript(variable)
      ? initializer && outlineOf(plainValue(initializer), name, isShipped)
      : functionValue(initializer, name, written !== "");
    if (value) return [`${start} ${name}${written && `: ${written}`} = ${value};`];
    const type = isJavaScript(variable)
      ? ""
      : `: ${written || inferredType(variable, variable.getType(), name)}`;
    return [`${start} ${name}${type} = ${noValue(variable)}; ${GIVE_VALUE}`];
  });
  return lines.length > 0 ? docOf(statement) + lines.join("\n\n") : undefined;
}

function isType(node: Node): node is Node & { getName(): string } {
  return (
    Node.isInterfaceDeclaration(node) || Node.isTypeAliasDeclaration(node) || Node.isEnumDeclaration(node)
  );
}

/** Adds the unexported types and classes that the stub mentions, and gives every name that is mentioned. */
function addTypesInUse(file: SourceFile, parts: Parts, isShipped: IsShipped): Set<string> {
  const used = new Set<string>();
  const typeDocs = typeDocsOf(file);
  for (const part of parts.values()) {
    for (const name of namesMentionedIn(part, file)) used.add(name);
    for (const statement of file.getStatements()) {
      const name = isType(statement) || Node.isClassDeclaration(statement) ? statement.getName() : undefined;
      if (name && used.has(name) && !parts.has(statement))
        parts.set(statement, declarationStub(statement, isShipped) ?? "");
    }
    for (const { doc } of typeDocs.filter(({ names }) => names.some((name) => used.has(name)))) {
      const isThere = [...parts.values()].some((text) => text.includes(docText(doc)));
      if (!isThere) parts.set(doc, docText(doc));
    }
  }
  return used;
}
