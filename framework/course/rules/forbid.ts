import type { Node } from "ts-morph";
import type { Finding, Rule, Source } from "../rule.ts";
import { namedFunctions, useAt } from "./names.ts";

const LOOPS = "loops";

/**
 * None of these methods or functions is used: `forbid("sort", "Math.max")`. `"loops"` stands for `for`, `while`
 * and `do`. What the student wrote under such a name is allowed, and so is anything in try-out code.
 */
export function forbid(...names: string[]): Rule {
  if (names.length === 0 || !names.every((name) => typeof name === "string" && /^[^\s()]+$/.test(name)))
    throw new TypeError(
      'forbid takes names, each as a text of its own: forbid("sort", "Math.max", "loops").',
    );
  return {
    inspect: (source) =>
      source.statements
        .flatMap((statement) => [statement, ...statement.forEachDescendantAsArray()])
        .flatMap((node) => findingAt(node, names, source) ?? []),
  };
}

function findingAt(node: Node, names: readonly string[], source: Source): Finding | undefined {
  const { Node } = source.morph;
  if (Node.isIterationStatement(node) && names.includes(LOOPS))
    return {
      node,
      message: `This task is to be solved without loops, and this is a ${node.getFirstChild()?.getText()} loop.`,
    };
  const use = useAt(node, source);
  const wanted = use && names.find((name) => name !== LOOPS && name.replace(/^.*\./, "") === use.name);
  if (!use || !wanted || use.declarations.some((one) => source.files.includes(one.getSourceFile())))
    return undefined;
  // `Math.max` is not `Number.max`, but `Array.prototype.sort` is any `sort`.
  const [, owner] = /^(\w+)\.\w+$/.exec(wanted) ?? [];
  const ownerText = `${use.owner?.getText()} ${use.owner?.getType().getApparentType().getSymbol()?.getName()}`;
  if (owner && use.declarations.length > 0 && !ownerText.includes(owner)) return undefined;
  const finding = {
    node,
    message: `This task is to be solved without ${wanted}, and it is used here.`,
    hint: "Do that work in code of your own.",
  };
  if (use.declarations.length > 0) return finding;
  // With no types to go by, only a call can be a method, and it may be one of the student's.
  const isCalled = Node.isCallExpression(node.getParent()) && node.getParent()?.getFirstChild() === node;
  if (!isCalled) return undefined;
  const mayBeOwn = namedFunctions(source).some(
    ({ name, holder }) =>
      name === use.name &&
      (Node.isClassLikeDeclarationBase(holder.getParent()) ||
        Node.isObjectLiteralExpression(holder.getParent())),
  );
  return mayBeOwn ? { node, message: `This ${use.name} may be the built-in one.`, unsure: true } : finding;
}
