import type { DateTime } from "luxon";
import { Fault } from "../../base/fault.ts";
import { clip, listOf } from "../../base/words.ts";
import type { TeacherMarks } from "../../grading/result.ts";
import type { Report } from "../../report/report.ts";
import type { Terms } from "../lateness.ts";
import { hasClock, orderOf, readTime, spelledOut } from "../times.ts";
import { type Columns, columnsOf, isRosterHeader } from "./roster-columns.ts";
import { numberIn, parseTable, type Table, type TableRow } from "./table.ts";

export interface Enrolment {
  student: string;
  name?: string;
  submitted?: DateTime;
  extension?: number;
  marks: TeacherMarks;
}

export interface Roster {
  students: Enrolment[];
  notices: string[];
}

const NOTHING = /^(|-+|–|—|n\/?a|#n\/a|none|null)$/i;
const SUMMARY = /^(grand )?(totals?|sum|average|mean|median|count):?$/i;
const MAX_EXTENSION_DAYS = 1000;

export function parseRoster(
  file: string,
  bytes: Uint8Array,
  terms: Terms,
  { rubric = [], maxScore }: Report,
): Roster {
  const table = parseTable(file, bytes, isRosterHeader);
  if (!table) {
    throw new Fault(
      'No column is headed "student". Start with a row such as: student,name,submitted,extension',
      { file, line: 1 },
    );
  }
  const columns = columnsOf(table, rubric);
  const read = rowReader(table, columns, terms, maxScore);
  const end = table.rows.findLastIndex(({ cells }) => !SUMMARY.test(cells.find(Boolean) ?? "")) + 1;
  const seen = new Map<string, TableRow>();
  const students: Enrolment[] = [];
  for (const row of table.rows.slice(0, end)) {
    // Joined files repeat the header, and Canvas has rows of its own below it.
    const isCanvasOwn = columns.isCanvas && !row.cells[columns.fields.student ?? 0];
    if (isCanvasOwn || `${row.cells}` === `${table.header.cells}`) continue;
    const enrolment = read(row);
    const earlier = seen.get(enrolment.student);
    if (earlier && `${earlier.cells}` !== `${row.cells}`) {
      const reason = `"${enrolment.student}" is on line ${earlier.line} too. Keep one row for each student.`;
      throw new Fault(reason, { file, line: row.line });
    }
    if (!earlier) students.push(enrolment);
    seen.set(enrolment.student, row);
  }
  const unused = listOf(columns.unused.slice(0, 8).map((heading) => `"${clip(heading, 40)}"`));
  const notices = unused ? [`These columns of the roster were not used: ${unused}.`] : [];
  for (const { cells, line } of table.rows.slice(end))
    notices.push(`Line ${line} of the roster, "${cells.find(Boolean)}", was not taken for a student.`);
  if (!terms.deadline && !terms.cutoff && columns.fields.submitted !== undefined)
    notices.push("The roster has times, but no deadline is set, so nothing is late. Set one with --due.");
  return { students, notices };
}

function rowReader(
  { file, header, rows }: Table,
  columns: Columns,
  terms: Terms,
  maxScore: number,
): (row: TableRow) => Enrolment {
  const { fields } = columns;
  const order = orderOf(rows.map(({ cells }) => cells[fields.submitted ?? -1] ?? ""));
  return ({ cells, line }) => {
    const place = { file, line };
    const text = (column = -1): string => (cells[column] ?? "").replace(/^="(.*)"$|^'(?=[\d=+@-])/, "$1");
    const value = (column?: number): string | undefined =>
      NOTHING.test(text(column)) ? undefined : text(column);
    const number = (
      column: number | undefined,
      least: number,
      most: number,
      isWhole = false,
    ): number | undefined => {
      const cell = value(column);
      if (cell === undefined) return undefined;
      const found = numberIn(column === fields.extension ? cell.replace(/\s*d(ays?)?$/i, "") : cell);
      if (found >= least && found <= most && (!isWhole || Number.isInteger(found))) return found;
      const wanted = `a ${isWhole ? "whole " : ""}number from ${least} to ${most}`;
      throw new Fault(
        `${header.cells[column ?? 0]} is "${clip(cell, 40)}". Write ${wanted}, or nothing.`,
        place,
      );
    };
    if (cells.slice(header.cells.length).some(Boolean))
      throw new Fault(
        'This row has more cells than the header. Put "quotes" round a value with a comma in it.',
        place,
      );
    const student = text(fields.student).replace(/^Participant (?=\d+$)/, "");
    if (student === "")
      throw new Fault("This row names no student. Fill in the id, or remove the row.", place);

    const extension = number(fields.extension, 0, MAX_EXTENSION_DAYS);
    const when = terms.deadline || terms.cutoff ? spelledOut(value(fields.submitted)) : undefined;
    const submitted = when
      ? readTime(when, { zone: terms.zone, order, what: "submitted", place })
      : undefined;
    const doubt = when && submitted && doubtAbout(submitted, hasClock(when), terms, extension);
    if (doubt) throw new Fault(`submitted is "${when}", ${doubt}`, place);
    const scores = columns.rows.flatMap(({ column, row }): [string, number][] => {
      const score = row.kind === "penalty" ? number(column, -maxScore, 0) : number(column, 0, row.maxScore);
      return score === undefined ? [] : [[row.id, score]];
    });
    const marks = { rows: Object.fromEntries(scores), teamSize: number(fields.teamSize, 1, 99, true) };
    return { student, name: text(fields.name) || undefined, submitted, extension, marks };
  };
}

/** Why a time that could be read cannot be relied on. */
function doubtAbout(
  submitted: DateTime,
  hasHour: boolean,
  { deadline, cutoff }: Terms,
  extension = 0,
): string | undefined {
  const due = deadline?.plus({ days: extension });
  if (deadline && submitted < deadline.minus({ years: 2 }))
    return `which reads as the year ${submitted.year}. Write it as 2027-04-11 23:59.`;
  // The hour cannot matter before the day of a limit, or when the limit is the end of a day.
  const isPast = (limit?: DateTime): boolean =>
    !!limit && submitted > limit && +limit !== +limit.endOf("day");
  if (hasHour) return undefined;
  if (isPast(due)) return "and the days late depend on the time of day. Add it.";
  const isCutThatDay = cutoff && isPast(cutoff) && submitted.startOf("day") <= cutoff;
  return isCutThatDay ? "and the cut-off falls on that day. Add the time of day." : undefined;
}
