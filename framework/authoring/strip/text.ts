import { Node, type Type, ts } from "ts-morph";
import { submissionPath } from "../../analysis/notes.ts";
import { Fault } from "../../base/fault.ts";

/** What cannot be stripped safely is refused, at its line in the solution. */
export function refusal(node: Node, reason: string): Fault {
  const file = submissionPath(node.getSourceFile().getFilePath());
  return new Fault(`This cannot be made into a stub. ${reason}`, { file, line: node.getStartLineNumber() });
}

/** A node's text with its doc comments, and no other comment. */
export function textOf(node: Node | undefined): string {
  if (!node) return "";
  const source = node.getSourceFile().getFullText();
  const starts = new Map<number, number>();
  for (const token of [node, ...node.getDescendants()].filter((inner) => inner.getChildCount() === 0)) {
    const at = token.getFullStart();
    const ranges = [
      ...(ts.getTrailingCommentRanges(source, at) ?? []),
      ...(ts.getLeadingCommentRanges(source, at) ?? []),
    ];
    for (const { pos, end } of ranges) {
      if (pos > node.getStart() && end <= node.getEnd() && !source.startsWith("/**", pos))
        starts.set(pos, end);
    }
  }
  let text = "";
  let from = node.getStart();
  for (const [start, end] of [...starts].sort(([a], [b]) => a - b)) {
    text += source.slice(from, start).trimEnd();
    from = end;
  }
  return text + source.slice(from, node.getEnd());
}

/** The doc comment directly above a declaration, with a line break after it. */
export function docOf(node: Node): string {
  const doc = Node.isJSDocable(node) ? node.getJsDocs().at(-1) : undefined;
  // One that a blank line sets apart is about the file, and may be a note to the staff.
  const gap = doc && node.getSourceFile().getFullText().slice(doc.getEnd());
  return doc && !/^[^\S\n]*\n\s*\n/.test(gap ?? "") ? `${doc.getText().replace(/\n\s+\*/g, "\n *")}\n` : "";
}

export function modifiersOf(node: Node, dropped: readonly string[] = []): string {
  const words = Node.isModifierable(node)
    ? node.getModifiers().filter((word) => !Node.isDecorator(word))
    : [];
  return words
    .map((word) => word.getText())
    .filter((word) => !dropped.includes(word))
    .map((word) => `${word} `)
    .join("");
}

/** Writes out a type that the solution left to inference. An inferred type can spell out the answer. */
export function inferredType(node: Node, type: Type, what: string, { mayHaveKeys = false } = {}): string {
  const text = type.getBaseTypeOfLiteralType().getText(node, ts.TypeFormatFlags.NoTruncation);
  const privateEnums = node
    .getSourceFile()
    .getEnums()
    .filter((declared) => !declared.isExported());
  const namesPrivateEnum = privateEnums.some((declared) => text.split(/[^\w$]/).includes(declared.getName()));
  if (/["'`]|\b\d|\btypeof\b/.test(text) || namesPrivateEnum || (!mayHaveKeys && text.includes("{"))) {
    throw refusal(
      node,
      `The type of ${what} would show what the solution holds. Write a type for it that does not.`,
    );
  }
  return text;
}

export function indented(text: string): string {
  return text.replace(/^(?=.)/gm, "  ");
}
