import { ts } from "ts-morph";

const { factory } = ts;

type Argument = ts.Expression | string | number;

/** A call of one of the probes that the sandbox supplies. */
export function probe(name: string, ...args: Argument[]): ts.CallExpression {
  return callOn("__probe", name, ...args);
}

export function callOn(owner: string, name: string, ...args: Argument[]): ts.CallExpression {
  const expressions = args.map((argument) => {
    if (typeof argument === "string") return factory.createStringLiteral(argument);
    return typeof argument === "number" ? factory.createNumericLiteral(argument) : argument;
  });
  const callee = factory.createPropertyAccessExpression(factory.createIdentifier(owner), name);
  return factory.createCallExpression(callee, undefined, expressions);
}

export function block(...parts: (ts.Statement | ts.Expression)[]): ts.Block {
  return factory.createBlock(parts.map(asStatement), true);
}

export function asStatement(part: ts.Statement | ts.Expression): ts.Statement {
  return ts.isExpression(part) ? factory.createExpressionStatement(part) : part;
}

export function lineOf(node: ts.Node): number {
  return node.getSourceFile().getLineAndCharacterOfPosition(node.getStart()).line + 1;
}
