import { existsSync, realpathSync } from "node:fs";
import { basename, join } from "node:path";
import { Fault } from "../base/fault.ts";
import { listOf } from "../base/words.ts";
import type { LatePolicy } from "../course/late-policy.ts";
import { evaluateCourse } from "../workspace/course-code.ts";
import type { CoursePack } from "../workspace/pack.ts";
import { type Assessment, assess } from "./assess.ts";
import { ClusterTally } from "./clusters.ts";
import { gradeOf } from "./grade.ts";
import { type HandIn, openDownload } from "./intake/download.ts";
import { termsOf } from "./lateness.ts";
import { outlineOf } from "./outline.ts";
import { indexPage } from "./pages/index-page.ts";
import { studentJson, studentPage } from "./pages/student-page.ts";
import { defaultJobs, gradeAll } from "./pool.ts";
import { GRADES, INDEX, isSameFile, ResultsFolder, STUDENTS } from "./results-folder.ts";
import { fill } from "./sheets/fill.ts";
import { gradesCsv } from "./sheets/grades-csv.ts";
import { parseRoster } from "./sheets/roster.ts";
import { readSheet } from "./sheets/table.ts";
import { parseWorksheet, type Worksheet } from "./sheets/worksheet.ts";
import { type Student, studentsOf } from "./students.ts";
import type { Gradebook } from "./summary.ts";

export interface GradebookRequest {
  submissions: string;
  out: string;
  roster?: string;
  fill?: string;
  column?: string;
  jobs?: number;
  /** In place of the course's own. */
  late: LatePolicy;
  onProgress(done: number, total: number): void;
}

/** Grades a class, and writes the results. */
export async function writeGradebook(pack: CoursePack, request: GradebookRequest): Promise<Gradebook> {
  const { students, sheet, ...book } = prepare(pack, request);
  const { outline, terms, notices } = book;
  const folder = new ResultsFolder(request.out);
  try {
    const grades = students.map((student) => gradeOf(student, undefined, terms));
    const tally = new ClusterTally();
    const items = [...students.entries()].filter(([, { handIn }]) => handIn);
    let done = 0;
    request.onProgress(done, items.length);
    await gradeAll<[number, Student], Assessment>(pack, {
      items,
      jobs: request.jobs ?? defaultJobs(),
      grade: ([, { handIn, enrolment }], grader) => assess(handIn as HandIn, pack, grader, enrolment?.marks),
      accept([index, student], assessment) {
        const grade = gradeOf(student, assessment, terms);
        grades[index] = grade;
        if (assessment.report) tally.add(index, assessment.report, assessment.files);
        folder.write(
          join(STUDENTS, `${grade.page}.html`),
          studentPage(outline, grade, assessment, pack.given),
        );
        folder.write(join(STUDENTS, `${grade.page}.json`), studentJson(outline, grade, assessment));
        request.onProgress(++done, items.length);
      },
    });
    const filled = sheet && {
      name: filledName(sheet, request),
      site: sheet.site,
      ...fill(sheet, grades, outline.maxScore),
    };
    if (filled) folder.write(filled.name, filled.bytes);
    const gradebook = { ...book, grades, filled, notices: [...notices, ...(filled?.notices ?? [])] };
    folder.write(GRADES, gradesCsv(outline, grades));
    folder.write(INDEX, indexPage(gradebook, tally.ranked()));
    folder.publish();
    return gradebook;
  } finally {
    folder.close();
  }
}

/** Reads all that the teacher gave, so that a mistake in it shows before any grading. */
function prepare(
  pack: CoursePack,
  { submissions, out, roster: rosterFile, fill: sheetFile, column, late }: GradebookRequest,
): Omit<Gradebook, "grades"> & { students: Student[]; sheet?: Worksheet } {
  if (isSameFile(submissions, out))
    throw new Fault("--out is the folder of submissions. Give it a folder of its own.");
  if (rosterFile && isSameFile(rosterFile, join(out, GRADES)))
    throw new Fault(`The roster is ${rosterFile}, which this run would replace. Give --roster a copy of it.`);
  const course = evaluateCourse(pack);
  const outline = outlineOf(pack.id, course);
  const terms = termsOf(course.late, late);
  const roster =
    rosterFile === undefined ? undefined : parseRoster(rosterFile, readSheet(rosterFile), terms, outline);
  const sheet =
    sheetFile === undefined
      ? undefined
      : parseWorksheet(sheetFile, readSheet(sheetFile), [course.title, pack.id], column);
  const { handIns, strays } = openDownload(submissions, existsSync(out) ? realpathSync(out) : undefined);
  const notices = roster?.notices ?? [];
  const unknown = strays.filter(
    (name) => ![rosterFile, sheetFile].some((file) => file && basename(file) === name),
  );
  if (unknown.length > 0) {
    const names = unknown.length > 10 ? [...unknown.slice(0, 9), `${unknown.length - 9} more`] : unknown;
    notices.push(`Not read, because they lie in no student's folder or zip: ${listOf(names)}.`);
  }
  return { outline, terms, notices, sheet, students: studentsOf(handIns, roster?.students, sheet?.seats) };
}

/** The teacher's own name for it, unless that would replace their file or one of the results. */
function filledName({ file }: Worksheet, { out, roster }: GradebookRequest): string {
  const name = basename(file);
  const isInput = [file, roster].some((input) => input && isSameFile(input, join(out, name)));
  return isInput || [GRADES, INDEX, STUDENTS].includes(name.toLowerCase()) ? `filled-${name}` : name;
}
