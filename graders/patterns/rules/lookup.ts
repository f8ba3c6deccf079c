import type { Source } from "mazegrade";
import type { ClassDeclaration, Node, Type } from "ts-morph";

/** The declaration behind a name that the task's file exports, in whichever file it stands. */
export function declarationOf({ file, morph: { Node } }: Source, name: string): Node | undefined {
  const exported = file.getExportedDeclarations();
  const isValue = (node: Node): boolean =>
    !Node.isInterfaceDeclaration(node) && !Node.isTypeAliasDeclaration(node);
  // The checks forgive a lost or a default export, so the rules do too.
  return (
    exported.get(name)?.find(isValue) ??
    file.getClass(name) ??
    file.getVariableDeclaration(name) ??
    exported.get("default")?.[0]
  );
}

/** The type that the name has as a value: for a class, that of its constructor. */
export function valueTypeOf(declaration: Node): Type {
  return declaration.getSymbol()?.getTypeAtLocation(declaration.getSourceFile()) ?? declaration.getType();
}

export function classesOf(type: Type, { morph: { Node } }: Source): ClassDeclaration[] {
  return (type.getSymbol()?.getDeclarations() ?? []).filter(Node.isClassDeclaration);
}

/** What a call calls, without brackets and casts. */
export function calleeOf(site: Node, { morph: { Node } }: Source): Node | undefined {
  let callee: Node | undefined = Node.isCallExpression(site) ? site.getExpression() : undefined;
  while (
    Node.isParenthesizedExpression(callee) ||
    Node.isNonNullExpression(callee) ||
    Node.isAsExpression(callee)
  )
    callee = callee.getExpression();
  return callee;
}

export function callsLibrary(site: Node, source: Source): boolean {
  return (
    calleeOf(site, source)?.getSymbol()?.getDeclarations()[0]?.getSourceFile().isDeclarationFile() ?? false
  );
}

/** Whether a call takes its function straight from a table, as `TABLE[name](...)` and `table.get(name)(...)` do. */
export function isLookup(site: Node, source: Source): boolean {
  const callee = calleeOf(site, source);
  const getter = callee && calleeOf(callee, source);
  return source.morph.Node.isElementAccessExpression(callee) || !!getter?.getText().endsWith(".get");
}

/** The places where code asks which class another object with the member `mark` is of, or what else it has. */
export function classTests(nodes: readonly Node[], mark: string, source: Source): Node[] {
  const { Node, SyntaxKind } = source.morph;
  const isOther = (node: Node | undefined): boolean =>
    !Node.isThisExpression(node) && !!node?.getType().getProperty(mark);
  return nodes.filter((node) => {
    if (Node.isPropertyAccessExpression(node))
      return node.getName() === "constructor" && isOther(node.getExpression());
    if (Node.isCallExpression(node))
      return (
        /^Object\.(values|entries)$/.test(node.getExpression().getText()) && isOther(node.getArguments()[0])
      );
    if (!Node.isBinaryExpression(node)) return false;
    const operator = node.getOperatorToken().getKind();
    if (operator === SyntaxKind.InKeyword)
      return Node.isStringLiteral(node.getLeft()) && isOther(node.getRight());
    if (operator !== SyntaxKind.InstanceOfKeyword || Node.isThisExpression(node.getLeft())) return false;
    return classesOf(node.getRight().getType(), source).some((owner) => owner.getType().getProperty(mark));
  });
}
