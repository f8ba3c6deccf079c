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

/** Whether `node` names a member that the standard library declares on `owner`, such as `Math` or `Array`. */
export function isLibrary(node: Node, owner: RegExp, member: RegExp, { morph: { Node } }: Source): boolean {
  const symbol = Node.isPropertyAccessExpression(node) ? node.getSymbol() : undefined;
  const home = symbol?.getDeclarations()[0]?.getParent();
  return (
    member.test(symbol?.getName() ?? "") &&
    Node.isInterfaceDeclaration(home) &&
    home.getSourceFile().isDeclarationFile() &&
    owner.test(home.getName())
  );
}

export function isChance(node: Node, source: Source): boolean {
  return isLibrary(node, /^Math$/, /^random$/, source);
}

/** The places where code asks which class an object with the member `mark` is of. */
export function classTests(nodes: readonly Node[], mark: string, source: Source): Node[] {
  const { Node, SyntaxKind } = source.morph;
  return nodes.filter((node) => {
    if (Node.isPropertyAccessExpression(node))
      return (
        node.getName() === "constructor" &&
        !Node.isThisExpression(node.getExpression()) &&
        !!node.getExpression().getType().getProperty(mark)
      );
    if (!Node.isBinaryExpression(node) || !node.getOperatorToken().isKind(SyntaxKind.InstanceOfKeyword))
      return false;
    return classesOf(node.getRight().getType(), source).some((owner) => owner.getType().getProperty(mark));
  });
}
