import { ts } from "ts-morph";
import { callOn } from "./probes/calls.ts";

const MAKES_PROMISES = /\basync\b|[pP]romise|\.(then|catch)\b/;

/**
 * Hands the sandbox the result of each call that stands as a statement, such as `main();`. QuickJS does not tell
 * of a rejection that nothing handles, and a program that crashed in an async function would just fall silent.
 */
export const watchDroppedPromises: ts.TransformerFactory<ts.SourceFile> = (context) => (file) => {
  const visit = (node: ts.Node): ts.Node => {
    const visited = ts.visitEachChild(node, visit, context);
    if (!ts.isExpressionStatement(visited)) return visited;
    const call = ts.isVoidExpression(visited.expression) ? visited.expression.expression : visited.expression;
    let inner = call;
    while (ts.isParenthesizedExpression(inner)) inner = inner.expression;
    if (!ts.isCallExpression(inner) || inner.expression.kind === ts.SyntaxKind.SuperKeyword) return visited;
    return context.factory.updateExpressionStatement(visited, callOn("__load", "drop", call));
  };
  return MAKES_PROMISES.test(file.text) ? (visit(file) as ts.SourceFile) : file;
};
