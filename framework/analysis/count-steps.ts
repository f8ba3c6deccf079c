import { ts } from "ts-morph";
import { block } from "./probes/calls.ts";

const { factory } = ts;

/**
 * Counts each round of a loop and each call in `__steps`. QuickJS's own count takes in every branch, and the work
 * of the sandbox itself.
 */
export const countSteps: ts.TransformerFactory<ts.SourceFile> = (context) => {
  function visit(node: ts.Node): ts.Node {
    const isLoop = ts.isIterationStatement(node, false);
    const body = isLoop
      ? node.statement
      : ts.isFunctionLike(node) && (node as ts.FunctionLikeDeclaration).body;
    return ts.visitEachChild(
      node,
      (child) => (child === body ? counted(visit(child)) : visit(child)),
      context,
    );
  }

  function counted(body: ts.Node): ts.Node {
    const step = factory.createPostfixIncrement(
      factory.createPropertyAccessExpression(factory.createIdentifier("__steps"), "used"),
    );
    if (ts.isBlock(body))
      return factory.updateBlock(body, [factory.createExpressionStatement(step), ...body.statements]);
    if (!ts.isExpression(body)) return block(step, body as ts.Statement);
    return block(step, ts.setTextRange(factory.createReturnStatement(body), body));
  }

  return (file) => visit(file) as ts.SourceFile;
};
