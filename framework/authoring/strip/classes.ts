import {
  type ClassDeclaration,
  type ConstructorDeclaration,
  Node,
  type PropertyDeclaration,
  SyntaxKind,
} from "ts-morph";
import { functionValue, signatureOf, todoBody, typeParametersOf } from "./functions.ts";
import { docOf, indented, inferredType, modifiersOf, textOf } from "./text.ts";

/** Whether students get a declaration, in this stub or in another of their files. */
export type IsShipped = (declaration: Node) => boolean;

/** A base class that students do not get is part of the design, so its public members move into the stub. */
export function classStub(node: ClassDeclaration, isShipped: IsShipped): string {
  const lineage = [node];
  for (let base = node.getBaseClass(); base && !isShipped(base); base = base.getBaseClass())
    lineage.push(base);
  const base = textOf(lineage.at(-1)?.getExtends());
  const interfaces = lineage
    .flatMap((ancestor) => ancestor.getImplements())
    .filter((clause) => clause.getType().getSymbol()?.getDeclarations().every(isShipped) ?? true);
  const implemented = [...new Set(interfaces.map(textOf))].join(", ");
  const name = node.getName() ?? "";

  const taken = new Map<string, ClassDeclaration>();
  const members = lineage.flatMap((ancestor) =>
    ancestor.getMembers().filter((member) => {
      const key = Node.hasName(member)
        ? `${Node.isStaticable(member) && member.isStatic()} ${member.getName()}`
        : "constructor";
      if (Node.isClassStaticBlockDeclaration(member)) return false;
      if (!taken.has(key)) taken.set(key, ancestor);
      const isHidden = member.getScope() !== "public" || key.includes(" #");
      return taken.get(key) === ancestor && !isHidden;
    }),
  );
  const ordered = members.toSorted(
    (a, b) => Number(Node.isMethodDeclaration(a)) - Number(Node.isMethodDeclaration(b)),
  );
  const body = ordered.flatMap((member) => memberStub(member, name, base)).join("\n\n");
  const head = [
    `class ${name}${typeParametersOf(node)}`.trim(),
    base && `extends ${base}`,
    implemented && `implements ${implemented}`,
  ];
  return `${docOf(node)}${modifiersOf(node)}${head.filter(Boolean).join(" ")} {${body && `\n${indented(body)}\n`}}`;
}

function memberStub(member: Node, owner: string, base: string): string[] {
  const start = (node: Node): string => docOf(node) + modifiersOf(node, base ? [] : ["override"]);
  if (Node.isPropertyDeclaration(member)) return [start(member) + propertyStub(member, owner)];
  if (Node.isConstructorDeclaration(member)) {
    const overloads = member
      .getOverloads()
      .map((overload) => `${start(overload)}constructor${signatureOf(overload, owner)};\n`);
    const body = todoBody(`the constructor of ${owner}`, base && superCall(member, base));
    return [`${overloads.join("")}${start(member)}constructor${signatureOf(member, owner)} ${body}`];
  }
  const isMethod = Node.isMethodDeclaration(member);
  if (!isMethod && !Node.isGetAccessorDeclaration(member) && !Node.isSetAccessorDeclaration(member))
    return [];
  const name = `${owner}.${member.getName()}`;
  const accessor = Node.isGetAccessorDeclaration(member) ? "get " : "set ";
  const head = (isMethod ? (member.isGenerator() ? "*" : "") : accessor) + member.getName();
  const overloads = isMethod
    ? member.getOverloads().map((overload) => `${start(overload)}${head}${signatureOf(overload, name)};\n`)
    : [];
  return [
    `${overloads.join("")}${start(member)}${head}${signatureOf(member, name)}${member.getBody() ? ` ${todoBody(name)}` : ";"}`,
  ];
}

function propertyStub(property: PropertyDeclaration, owner: string): string {
  const name = property.getName();
  const written = textOf(property.getTypeNode());
  const value = functionValue(property.getInitializer(), `${owner}.${name}`, written !== "");
  if (value) return `${name}${written && `: ${written}`} = ${value};`;
  const isExempt = property.isStatic() || property.isAbstract() || property.hasDeclareKeyword();
  const mark = property.hasQuestionToken() ? "?" : isExempt ? "" : "!";
  return `${name}${mark}: ${written || inferredType(property, property.getType(), name)};`;
}

/** A derived constructor does not compile without one, and its arguments may be part of the answer. */
function superCall(node: ConstructorDeclaration, base: string): string {
  const call = node
    .getFirstDescendantByKind(SyntaxKind.SuperKeyword)
    ?.getParentIfKind(SyntaxKind.CallExpression);
  const anything = `...([] as unknown as ConstructorParameters<typeof ${base}>)`;
  return `super(${call?.getArguments().length ? anything : ""});\n`;
}
