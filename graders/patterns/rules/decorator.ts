import type { Finding, Source } from "mazegrade";
import type { ClassDeclaration, Node, Type } from "ts-morph";
import { classesOf, classTests, declarationOf, valueTypeOf } from "./lookup.ts";

export const DECORATORS = ["FancyString", "Reverse", "SubList"] as const;

const PURPOSE =
  "A decorator adds one thing to whatever List it is given, so it can stack on lists that are not written yet. Hold a List, and use only that interface.";

export function wrapsAnyList(source: Source): Finding[] {
  const findings = DECORATORS.flatMap((name) => {
    const declaration = declarationOf(source, name);
    return declaration ? flawsOf(name, declaration, source) : [];
  });
  return findings.map((finding) => ({ ...finding, hint: PURPOSE }));
}

function flawsOf(name: string, declaration: Node, source: Source): Finding[] {
  const [signature] = valueTypeOf(declaration).getConstructSignatures();
  if (!signature) return [];
  const parameter = signature.getParameters()[0]?.getDeclarations()[0];
  const lineage = classesOf(signature.getReturnType(), source).flatMap(withBases);
  const storing = lineage.slice(1).find(isListItself);
  const [demanded] = parameter
    ? classesOf(parameter.getType(), source).filter((owner) => !owner.isAbstract())
    : [];
  const code = source.calls.reach(
    lineage.flatMap((owner) => [...owner.getConstructors(), ...owner.getMethods()]),
    (call) => source.calls.targets(call).length === 1,
  );
  return [
    ...(storing
      ? [
          {
            node: declaration,
            message: `${name} inherits from ${storing.getName()}, which keeps numbers of its own.`,
          },
        ]
      : []),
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

/** It stores numbers, and is not made from another list. */
function isListItself(owner: ClassDeclaration): boolean {
  const isList = (type: Type): boolean => type.getProperty("order") !== undefined;
  const parameters = withBases(owner)
    .flatMap((each) => each.getConstructors())
    .flatMap((maker) => maker.getParameters());
  const stores = owner
    .getInstanceProperties()
    .some((field) => field.getType().getArrayElementType()?.isNumber());
  return stores && !parameters.some((parameter) => isList(parameter.getType()));
}
