import { Fault, type Place } from "./fault.ts";
import { clip, likelyName, listOf } from "./words.ts";

/** A piece of a text file that knows where it came from. */
export interface Span extends Required<Place> {
  text: string;
}

/** The lines that are not blank, without their trailing spaces. */
export function linesOf(text: string, file: string): Span[] {
  return text
    .replace(/^\uFEFF/, "")
    .split(/\r*\n|\r/)
    .map((line, index) => ({ text: line.trimEnd(), file, line: index + 1, column: 1 }))
    .filter((line) => line.text !== "");
}

/** Part of a span, without the spaces round it. */
export function slice(span: Span, from: number, to?: number): Span {
  const part = span.text.slice(from, to);
  const indent = part.length - part.trimStart().length;
  return { ...span, text: part.trim(), column: span.column + from + indent };
}

export function faultAt({ file, line, column }: Span, reason: string): Fault {
  return new Fault(reason, { file, line, column });
}

export function quoted({ text }: Span): string {
  return JSON.stringify(clip(text, 40));
}

/** Splits `key = value`. */
export function splitSetting(line: Span, example: string): { key: Span; value: Span } {
  const whole = slice(line, 0);
  // From 1, so that a legend can give "=" a meaning.
  const equals = whole.text.indexOf("=", 1);
  if (equals < 0) throw faultAt(whole, `${quoted(whole)} has no "=". Write the line like this: ${example}`);
  return { key: slice(whole, 0, equals), value: slice(whole, equals + 1) };
}

/** The one of `names` that the span says, in any letter case. */
export function oneOf<Name extends string>(span: Span, names: readonly Name[], what: string): Name {
  const plain = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, "");
  const found =
    names.find((name) => name === span.text) ?? names.find((name) => plain(name) === plain(span.text));
  if (found !== undefined) return found;
  const likely = likelyName(clip(span.text, 60), names);
  const guess = likely ? ` Did you mean ${likely}?` : "";
  throw faultAt(span, `${quoted(span)} is not ${what}.${guess} Use ${listOf(names, "or")}.`);
}
