import { stringify } from "csv-stringify/sync";
import type { Report } from "../../report/report.ts";
import type { Grade } from "../grade.ts";

const OWN_HEADINGS = ["student", "name", "raw", "days late", "penalty", "score", "notes"];

/** With a BOM and CRLF, which is how Excel knows UTF-8. */
export function gradesCsv({ tasks, rubric = [] }: Report, grades: readonly Grade[]): string {
  const ids = tasks.map(({ id }) => id);
  const taskHeadings = ids.map((id) => (OWN_HEADINGS.includes(id) ? `${id} (task)` : id));
  const rowHeadings = rubric.map(({ id }) =>
    [...OWN_HEADINGS, ...ids].includes(id) ? `${id} (rubric)` : id,
  );
  const rows = grades.map((grade) => [
    grade.student,
    grade.name,
    ...tasks.map((_, index) => grade.tasks[index]?.score),
    ...rubric.map(({ id }) => grade.rows[id]),
    grade.raw,
    grade.daysLate,
    grade.penalty,
    grade.score,
    grade.notes.map(({ text }) => text).join(" "),
  ]);
  const header = OWN_HEADINGS.toSpliced(2, 0, ...taskHeadings, ...rowHeadings);
  return stringify([header, ...rows], {
    bom: true,
    record_delimiter: "windows",
    // Where Excel splits at semicolons, one inside a bare value would start a cell of its own.
    quoted_match: /[;\t\r\n]/,
    cast: { string: asText },
  });
}

/** csv-stringify's own guard against formulas would also turn a negative number into text. */
function asText(value: string): string {
  return /^\s*[=+\-@＝＋－＠]|^[\t\r]/.test(value) ? `'${value}` : value;
}
