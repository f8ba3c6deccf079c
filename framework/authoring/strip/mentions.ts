import { type JSDoc, Node, type SourceFile, SyntaxKind, ts } from "ts-morph";
import { isJavaScript } from "./language.ts";
import { docsAbove } from "./text.ts";

/** The names that a stub needs from elsewhere. In JavaScript, the types in its doc comments count. */
export function namesMentionedIn(code: string, solution: SourceFile): string[] {
  const hasDocTypes = isJavaScript(solution);
  const names: string[] = [];
  const visit = (node: ts.Node): void => {
    if (ts.isIdentifier(node) && isReference(node)) names.push(node.text);
    // What a constructor passes on are its own parameters.
    if (ts.isCallExpression(node) && node.expression.kind === ts.SyntaxKind.SuperKeyword) return;
    const docs = hasDocTypes ? node.getChildren().filter(ts.isJSDoc) : [];
    for (const tag of docs.flatMap((doc) => doc.tags ?? [])) visit(tag);
    node.forEachChild(visit);
  };
  visit(ts.createSourceFile(hasDocTypes ? "stub.js" : "stub.ts", code, ts.ScriptTarget.Latest, true));
  return names;
}

/** Not the name that is being declared, such as a parameter's, nor a word in the prose of a doc comment. */
function isReference(name: ts.Identifier): boolean {
  const parent = name.parent as ts.NamedDeclaration & { tagName?: ts.Node; propertyName?: ts.Node };
  if (ts.isExportSpecifier(parent) || ts.isShorthandPropertyAssignment(parent)) return true;
  return parent.name !== name && parent.tagName !== name && parent.propertyName !== name;
}

/** The doc comments that declare types, as `@typedef` does, each with the names that it declares. */
export function typeDocsOf(file: SourceFile): { doc: JSDoc; names: string[] }[] {
  if (!isJavaScript(file)) return [];
  return [...file.getStatements(), ...file.getChildrenOfKind(SyntaxKind.EndOfFileToken)]
    .flatMap(docsAbove)
    .map((doc) => ({ doc, names: doc.getTags().flatMap(namesDeclaredBy) }))
    .filter(({ names }) => names.length > 0);
}

function namesDeclaredBy(tag: Node): string[] {
  if (Node.isJSDocTypedefTag(tag) || Node.isJSDocCallbackTag(tag)) return [tag.compilerNode.name?.text ?? ""];
  const clause = ts.isJSDocImportTag(tag.compilerNode) ? tag.compilerNode.importClause : undefined;
  return clause?.getText().match(/[\p{L}\p{N}_$]+/gu) ?? [];
}
