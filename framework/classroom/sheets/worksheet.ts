// The teacher's own Canvas gradebook or Moodle worksheet.
import { Fault } from "../../base/fault.ts";
import { listOf } from "../../base/words.ts";
import type { Identity } from "../match.ts";
import { isCanvasHeader } from "./roster-columns.ts";
import { headingKey, numberIn, parseTable, type Table } from "./table.ts";

export interface Seat extends Identity {
  line: number;
  /** What the grade's cell holds now. */
  grade: string;
}

export interface Worksheet {
  site: "Canvas" | "Moodle";
  file: string;
  bytes: Buffer;
  delimiter: string;
  column: number;
  /** What the assignment is worth there, as it is written. */
  outOf: string;
  seats: Seat[];
}

type Layout = Pick<Worksheet, "site" | "column" | "outOf" | "seats">;

/** Moodle translates the word, but the number after it stays. */
const PARTICIPANT = /^\p{L}[^\d,;\t|]*?(\d+)$/u;

/** @param titles what the assignment may be called, for when `column` does not say. */
export function parseWorksheet(
  file: string,
  bytes: Buffer,
  titles: readonly string[],
  column?: string,
): Worksheet {
  const table = parseTable(
    file,
    bytes,
    (cells, next) => isCanvasHeader(cells) || isMoodleHeader(cells, next),
  );
  if (!table) {
    throw new Fault(
      "This is neither a Canvas gradebook (Grades, Export) nor a Moodle grading worksheet. Name the CSV file as you downloaded it.",
      { file },
    );
  }
  const layout = isCanvasHeader(table.header.cells) ? canvas(table, titles, column) : moodle(table, column);
  return { ...layout, file, bytes, delimiter: table.delimiter };
}

function isMoodleHeader([first = "", ...rest]: string[], [below = ""]: string[]): boolean {
  return rest.length >= 2 && !/\d/.test(first) && PARTICIPANT.test(below) && !/^student$/i.test(first);
}

function canvas(table: Table, titles: readonly string[], chosen?: string): Layout {
  const headings = table.header.cells;
  const assignments = headings.filter((heading) => /\(\d+\)$/.test(heading));
  const titled = assignments.filter((heading) => titles.some((title) => isNamed(heading, title)));
  const [only, ...others] = assignments.length === 1 ? assignments : titled;
  if (chosen === undefined && (only === undefined || others.length > 0)) {
    const reason =
      assignments.length === 0
        ? "It has no assignment's column. Publish the assignment in Canvas, and export the gradebook again."
        : `Say which assignment to fill in with --column: ${quoted(assignments)}.`;
    throw new Fault(reason, { file: table.file });
  }
  const column = columnNamed(table, chosen ?? only ?? "");
  const ids = ["ID", "SIS User ID", "SIS Login ID"].map((heading) => headings.indexOf(heading));
  const isStudent = ({ cells }: { cells: string[] }): boolean => ids.some((at) => cells[at]);
  const points = table.rows.find((row) => !isStudent(row) && row.cells[0]);
  const seats = table.rows.filter(isStudent).map(({ cells, line }) => ({
    ids: withMailboxes(ids.map((at) => cells[at])),
    name: cells.slice(0, ids[0]).join(", "),
    line,
    grade: cells[column] ?? "",
  }));
  return { site: "Canvas", column, outOf: points?.cells[column] ?? "", seats };
}

function moodle(table: Table, chosen?: string): Layout {
  const { header, rows, file } = table;
  const isSameNumber = (at: number): boolean =>
    rows.every(({ cells }) => /[.,]/.test(cells[at] ?? "") && cells[at] === rows[0]?.cells[at]) &&
    numberIn(rows[0]?.cells[at] ?? "") > 0;
  // In any language, the grade stands just before the maximum, which is the same in every row.
  const english = header.cells.indexOf("Grade");
  const guessed = english >= 0 ? english : header.cells.findLastIndex((_, at) => isSameNumber(at + 1));
  const column = chosen === undefined ? guessed : columnNamed(table, chosen);
  if (column < 1)
    throw new Fault(`Say which column holds the grade with --column: ${quoted(header.cells)}.`, { file });
  const named = header.cells.indexOf("Full name");
  const seats = rows.map(({ cells, line }) => ({
    ids: withMailboxes([
      PARTICIPANT.exec(cells[0] ?? "")?.[1],
      cells.find((cell) => /^\S+@\S+$/.test(cell)),
      ...["ID number", "Username"].map((heading) => cells[header.cells.indexOf(heading)]),
    ]),
    name: english < 0 ? cells[1] : cells[named],
    line,
    grade: cells[column] ?? "",
  }));
  return { site: "Moodle", column, outOf: rows[0]?.cells[column + 1] ?? "", seats };
}

function withMailboxes(ids: (string | undefined)[]): (string | undefined)[] {
  return [...ids, ...ids.flatMap((id) => (id?.includes("@") ? id.split("@", 1) : []))];
}

function isNamed(heading: string, name: string): boolean {
  const [, title = heading, id = heading] = /^(.*)\((\d+)\)$/.exec(heading) ?? [];
  return [heading, title, id].some((form) => headingKey(form) === headingKey(name));
}

function columnNamed({ file, header }: Table, name: string): number {
  const [only, ...others] = header.cells.filter((heading) => heading !== "" && isNamed(heading, name));
  if (only !== undefined && others.length === 0) return header.cells.indexOf(only);
  const choices = quoted(only === undefined ? header.cells : [only, ...others]);
  throw new Fault(`"${name}" names no single column. Give --column one of ${choices}.`, { file });
}

function quoted(headings: readonly string[]): string {
  return listOf(
    headings.filter(Boolean).map((heading) => `"${heading}"`),
    "or",
  );
}
