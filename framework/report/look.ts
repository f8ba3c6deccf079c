import type { ChalkInstance } from "chalk";

/** How text is dressed for the terminal that it goes to. */
export interface Look {
  paint: ChalkInstance;
  /** Whether the terminal can draw marks beyond ASCII. */
  unicode: boolean;
}

/** Student text can hold escape codes, which would let it redraw the screen. */
export function printable(text: string): string {
  return text.replace(
    /[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

export function indent(lines: readonly string[], by = "  "): string[] {
  return lines.map((line) => (line === "" ? "" : by + line));
}

/** Breaks a sentence into lines that fit a narrow terminal. */
export function wrap(text: string, width = 76): string[] {
  return printable(text)
    .split("\n")
    .flatMap((line) => line.match(new RegExp(`\\S.{0,${width - 1}}(?=\\s|$)|\\S+`, "g")) ?? [""]);
}

/** The first `most` lines, and a count of the rest. */
export function firstLines(text: string, most: number): string[] {
  const lines = printable(text).split("\n");
  return lines.length > most + 1
    ? [...lines.slice(0, most), `... and ${lines.length - most} more lines`]
    : lines;
}

/** Paragraphs with an empty line between them. */
export function spaced(paragraphs: readonly (readonly string[])[]): string[] {
  return paragraphs
    .filter(({ length }) => length > 0)
    .flatMap((lines, index) => (index ? ["", ...lines] : lines));
}
