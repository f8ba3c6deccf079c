import { join } from "node:path";
import { clip, count } from "../base/words.ts";
import { indent, printable, spaced, wrap } from "../report/look.ts";
import type { Report } from "../report/report.ts";
import { FLAGS } from "./grade.ts";

export interface Gradebook {
  /** A report with no work in it, which shows the course's tasks and rows. */
  outline: Report;
  terms: Terms;
  grades: Grade[];
  /** About the class as a whole. */
  notices: string[];
  /** The file to upload, by its name among the results. */
  filled?: { name: string; site: string };
}

import type { Grade } from "./grade.ts";
import type { Terms } from "./lateness.ts";
import { GRADES, INDEX, STUDENTS } from "./results-folder.ts";

/** What the terminal says at the end: how many were graded, who needs a look, and where the results are. */
export function summaryOf({ outline, grades, notices, filled }: Gradebook, out: string): string {
  const graded = grades.filter(({ score }) => score !== undefined).length;
  const flags = Object.entries(FLAGS).flatMap(([kind, title]) => {
    const ids = grades
      .filter(({ notes }) => notes.some(({ flag }) => flag === kind))
      .map(({ student }) => student);
    return ids.length > 0 ? [`${title} (${ids.length}): ${clip(ids.join(", "), 60)}`] : [];
  });
  const isUntimed = grades.some(({ notes }) => notes.some(({ flag }) => flag === "untimed"));
  const advice = isUntimed
    ? ['To apply the late policy, give --roster a file with a "submitted" column.']
    : [];
  const files: [string, string][] = [
    [INDEX, "open this first: the class, its common mistakes and the flags"],
    [GRADES, "a row for each student"],
    [STUDENTS, "feedback to hand back"],
  ];
  if (filled) files.push([filled.name, `upload this to ${filled.site}`]);
  const width = Math.max(...files.map(([name]) => join(out, name).length));
  const paragraphs = [
    [`${outline.title}: graded ${graded} of ${count(grades.length, "student")}.`],
    indent(flags),
    [...notices, ...advice].flatMap((notice) => wrap(clip(notice, 400))),
    indent(files.map(([name, use]) => `${join(out, name).padEnd(width)}  ${use}`)),
  ];
  return printable(spaced(paragraphs).join("\n"));
}
