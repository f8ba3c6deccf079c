// Printed text, as it is compared.

/** Spaces at the end of a line do not count, nor does whether the last line is finished. */
export function tidy(text: string): string {
  return linesOf(text)
    .map((line) => `${line.trimEnd()}\n`)
    .join("");
}

export function linesOf(text: string): string[] {
  const lines = text.split("\n");
  return lines.at(-1)?.trim() === "" ? lines.slice(0, -1) : lines;
}

/** Both are counted from 0. */
export interface Spot {
  line: number;
  column: number;
}

export function firstDifference(actual: string, expected: string): Spot {
  let at = 0;
  while (at < actual.length && actual[at] === expected[at]) at++;
  const lines = actual.slice(0, at).split("\n");
  return { line: lines.length - 1, column: lines.at(-1)?.length ?? 0 };
}
