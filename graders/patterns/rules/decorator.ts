import type { Finding, Rule, Source } from "mazegrade";
import type { ClassDeclaration, Node } from "ts-morph";
import type * as Solution from "../../../solutions/patterns/src/decorators.ts";
import type { PlainList } from "../fixtures.ts";
import { passesAFlag } from "./flags.ts";
import { classesOf, classTests, declarationOf, valueTypeOf } from "./lookup.ts";

type Code = typeof Solution & { PlainList: typeof PlainList };

export const DECORATORS = ["FancyString", "Reverse", "SubList"] as const;

const PURPOSE =
  "A decorator adds one thing to whatever List it is given, so it can stack on lists that are not written yet. Hold a List, and use only that interface.";

const OWN_CODE =
  "A new decorator should need no change to the others. Put what is different about each in methods of its own.";

/** The same calls on each decorator. */
function* watch(code: Code): Generator<string | undefined> {
  for (const numbers of [[4, 7, 4, 9], [2], []]) {
    for (const name of DECORATORS) {
      const list = new code.PlainList();
      list.addAll(numbers);
      const view = new code[name](list);
      yield undefined;
      view.toString();
      for (const number of [4, 9, 5]) view.indexOf(number);
      view.add(1);
      for (let index = 0; index <= numbers.length; index++) view.get(index);
      yield name;
    }
  }
}

function inspect(source: Source): Finding[] {
  const findings = DECORATORS.flatMap((name) => {
    const declaration = declarationOf(source, name);
    return declaration ? flawsOf(name, declaration, source) : [];
  });
  const samples = source.observations.flatMap(({ value, invocations }) =>
    value ? [{ label: value as string, invocations }] : [],
  );
  return [
    ...findings.map((finding) => ({ ...finding, hint: PURPOSE })),
    ...passesAFlag(samples, "decorator", source).map((finding) => ({ ...finding, hint: OWN_CODE })),
  ];
}

export const wrapsAnyList: Rule<Code> = { watch, inspect };

function flawsOf(name: string, declaration: Node, source: Source): Finding[] {
  const [signature] = valueTypeOf(declaration).getConstructSignatures();
  if (!signature) return [];
  const parameter = signature.getParameters()[0]?.getDeclarations()[0];
  const lineage = classesOf(signature.getReturnType(), source).flatMap(withBases);
  const storing = lineage.find((owner) =>
    owner.getInstanceProperties().some((member) => storesNumbers(member, source)),
  );
  const keeps = storing === lineage[0] ? "has a field that" : `inherits from ${storing?.getName()}, which`;
  const [demanded] = parameter
    ? classesOf(parameter.getType(), source).filter((owner) => !owner.isAbstract())
    : [];
  const code = source.calls.reach(
    lineage.flatMap((owner) => [...owner.getConstructors(), ...owner.getMethods()]),
    (call) => source.calls.targets(call).length === 1,
  );
  return [
    ...(storing ? [{ node: declaration, message: `${name} ${keeps} keeps numbers of its own.` }] : []),
    ...(demanded
      ? [{ node: parameter, message: `${name} takes only a ${demanded.getName()}, and not any List.` }]
      : []),
    ...classTests(code, "order", source).map((node) => ({
      node,
      message: `${name} asks which kind of list it has.`,
    })),
  ];
}

function withBases(owner: ClassDeclaration): ClassDeclaration[] {
  const lineage = new Set([owner]);
  for (const each of lineage) lineage.add(each.getBaseClass() ?? each);
  return [...lineage];
}

/** Whether a member is a field for an array, a set or a map of numbers. */
function storesNumbers(member: Node, { morph: { Node } }: Source): boolean {
  const type = member.getType().getNonNullableType();
  const isCollection = /^(Readonly)?(Array|Set|Map)$/.test(type.getSymbol()?.getName() ?? "");
  const isField = Node.isPropertyDeclaration(member) || Node.isParameterDeclaration(member);
  return isField && isCollection && !!type.getTypeArguments().at(-1)?.isNumber();
}
