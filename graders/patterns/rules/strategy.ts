import type { Finding, Source } from "mazegrade";
import type { CallExpression, Node } from "ts-morph";
import { classTests, declarationOf, isChance, isLibrary, valueTypeOf } from "./lookup.ts";

const METHODS = ["add", "addAll", "get", "indexOf", "order", "size", "toString"];
const PURPOSE =
  "Strategy lets anyone add an ordering without touching the list. Keep the current Ordering, and call its arrange.";

export function leavesOrderToOrderings(source: Source): Finding[] {
  const { calls, morph } = source;
  const list = declarationOf(source, "OrderableList");
  const type = list && valueTypeOf(list).getConstructSignatures()[0]?.getReturnType();
  const isArrange = (call: CallExpression): boolean => {
    const callee = call.getExpression();
    return morph.Node.isPropertyAccessExpression(callee) && callee.getName() === "arrange";
  };
  const methods = type ? METHODS.flatMap((name) => calls.methods(type, name)) : [];
  const own = calls.reach(methods, (call) => !isArrange(call));
  const finding =
    (message: string) =>
    (node: Node): Finding => ({ node, message, hint: PURPOSE });
  const rearranges = (node: Node): boolean =>
    isChance(node, source) || isLibrary(node, /Array$/, /^(sort|toSorted)$/, source);
  return [
    ...classTests(own, "arrange", source).map(finding("The list asks which kind of ordering it has.")),
    ...own
      .filter(rearranges)
      .map(finding("The list puts the numbers in order itself here, which is the work of an ordering.")),
  ];
}
