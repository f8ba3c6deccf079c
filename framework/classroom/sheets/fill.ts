import { hundredths } from "../../base/numbers.ts";
import { listOf } from "../../base/words.ts";
import type { Grade } from "../grade.ts";
import { numberIn } from "./table.ts";
import type { Worksheet } from "./worksheet.ts";

/** The worksheet with each final grade in its cell, and every other byte as it was. */
export function fill(
  sheet: Worksheet,
  grades: readonly Grade[],
  maxScore: number,
): { bytes: Buffer; notices: string[] } {
  const stated = numberIn(sheet.outOf);
  const outOf = stated > 0 ? stated : maxScore;
  const usesComma = /,\d*$/.test(sheet.outOf);
  const cells = new Map<number, string>();
  const left = {
    seatless: [] as string[],
    unfinished: [] as string[],
    excused: [] as string[],
    capped: [] as string[],
  };
  for (const { student, seat, score, isPending, hasHandedIn } of grades) {
    if (!hasHandedIn) continue;
    if (!seat) left.seatless.push(student);
    else if (/^(EX|excused)$/i.test(seat.grade)) left.excused.push(student);
    else if (score === undefined || isPending) left.unfinished.push(student);
    else {
      const scaled = hundredths((score * outOf) / maxScore);
      const isCapped = sheet.site === "Moodle" && scaled > outOf;
      if (isCapped) left.capped.push(student);
      const text = String(isCapped ? outOf : scaled).replace(".", usesComma ? "," : ".");
      cells.set(seat.line, text.includes(sheet.delimiter) ? `"${text}"` : text);
    }
  }
  const about = (students: string[], what: string): string[] =>
    students.length > 0 ? [`${what}: ${listOf(students)}.`] : [];
  const notices = [
    ...(sheet.outOf === "" || stated > 0
      ? []
      : [`${sheet.site}'s maximum is "${sheet.outOf}", so the grades are out of the course's ${maxScore}.`]),
    ...(outOf === maxScore
      ? []
      : [`The grades for ${sheet.site} were scaled from ${maxScore} points to its ${outOf}.`]),
    ...about(left.seatless, `Not filled in, because ${sheet.site}'s file has no row for them`),
    ...about(left.unfinished, "Not filled in, because their grade still needs you"),
    ...about(left.excused, "Not filled in, because they are excused"),
    ...about(left.capped, `Filled in as ${outOf}, because Moodle takes no more`),
  ];
  return { bytes: withCells(sheet, cells), notices };
}

/** Writing the table out again would change its quotes, line ends and encoding, so the cells are spliced in. */
function withCells({ bytes, delimiter, column }: Worksheet, byLine: ReadonlyMap<number, string>): Buffer {
  const isBigEndian = bytes[0] === 0xfe || bytes[0] === 0;
  const isWide = isBigEndian || bytes[0] === 0xff || bytes[1] === 0;
  const encoding = isWide ? "utf16le" : "latin1";
  const turned = (buffer: Buffer): Buffer => (isBigEndian ? Buffer.from(buffer).swap16() : buffer);
  const text = turned(bytes).toString(encoding);
  const starts = [0, ...Array.from(text.matchAll(/\r*\n|\r/g), (end) => end.index + end[0].length)];
  const cell = new RegExp(`(?:[^\\S${delimiter}\\r\\n]*"(?:[^"]|"")*")?[^${delimiter}\\r\\n]*`, "y");
  const endOf = (start: number): number => {
    cell.lastIndex = start;
    return start + (cell.exec(text)?.[0].length ?? 0);
  };
  let result = "";
  let copied = 0;
  for (const [line, value] of [...byLine].sort(([a], [b]) => a - b)) {
    let start = starts[line - 1] ?? 0;
    let missing = column;
    for (; missing > 0 && text[endOf(start)] === delimiter; missing--) start = endOf(start) + 1;
    const end = endOf(start);
    const isQuoted = missing === 0 && text[start] === '"' && !value.startsWith('"');
    result += text.slice(copied, missing > 0 ? end : start) + delimiter.repeat(missing);
    result += isQuoted ? `"${value}"` : value;
    copied = end;
  }
  return turned(Buffer.from(result + text.slice(copied), encoding));
}
