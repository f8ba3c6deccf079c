import { formatPlace } from "../base/fault.ts";
import { listOf } from "../base/words.ts";
import type { Status } from "../report/problem-codes.ts";
import { flagsIn, type Report } from "../report/report.ts";
import { latenessOf, type Terms } from "./lateness.ts";
import type { Seat } from "./sheets/worksheet.ts";
import type { Student } from "./students.ts";

/** What the teacher should look at, the most pressing first. */
export const FLAGS = {
  fault: "The grader failed",
  unreadable: "Could not be read",
  untimed: "Lateness unknown",
  refused: "After the cut-off",
  private: "Fails only the private cases",
  unsure: "A rule could not tell",
  files: "Trouble with the files",
  identity: "Check who this is",
  absent: "No submission",
  pending: "Waiting for your marks",
} as const;

export interface Remark {
  text: string;
  flag?: keyof typeof FLAGS;
  /** It stays out of the student's feedback. */
  isForTeacher?: true;
}

/** One row of the gradebook. It is all that is kept of a submission once its feedback is written. */
export interface Grade {
  student: string;
  name: string;
  page: string;
  seat?: Seat;
  hasHandedIn: boolean;
  tasks: { status: Status; score?: number }[];
  rows: Record<string, number | undefined>;
  /** A number that is not known is absent, and never 0. */
  raw?: number;
  daysLate?: number;
  penalty?: number;
  score?: number;
  /** A required row of the rubric has no score yet. */
  isPending: boolean;
  notes: Remark[];
}

/** What came of reading and grading a submission. */
export interface Outcome {
  report?: Report;
  /** About its files. */
  remarks: readonly string[];
  /** Why mazegrade itself could not grade it. */
  fault?: string;
}

export function gradeOf(student: Student, outcome: Outcome | undefined, terms: Terms): Grade {
  const { id, name, page, seat, doubts } = student;
  const { report } = outcome ?? {};
  // Few students get a mark for extra credit, so no grade waits for one.
  const pending = (report?.rubric ?? [])
    .filter(({ score, kind }) => score === null && kind === "required")
    .map(({ title }) => title);
  const isWhole = report?.tasks.every(({ status }) => status !== "grader-error");
  const { notes: timing = [], ...points } = report && isWhole ? pointsOf(student, report, terms) : {};
  const notes: Remark[] = [
    ...(outcome ? readingNotes(outcome) : [{ flag: "absent", text: "No submission." } as const]),
    ...(report ? [...taskNotes(report), ...ruleNotes(report)] : []).map(
      (note): Remark => ({ ...note, isForTeacher: true }),
    ),
    ...timing,
    ...doubts.map((text): Remark => ({ flag: "identity", text, isForTeacher: true })),
  ];
  if (pending.length > 0)
    notes.push({ flag: "pending", text: `Pending, and not yet in the score: ${listOf(pending)}.` });
  const tasks = (report?.tasks ?? []).map(({ status, score }) =>
    status === "grader-error" ? { status } : { status, score },
  );
  const rows = Object.fromEntries(
    (isWhole ? (report?.rubric ?? []) : []).map((row) => [row.id, row.score ?? undefined]),
  );
  return {
    student: id,
    name,
    page,
    seat,
    hasHandedIn: !!outcome,
    tasks,
    rows,
    ...points,
    isPending: pending.length > 0,
    notes,
  };
}

function pointsOf({ enrolment, handIn }: Student, report: Report, terms: Terms): Partial<Grade> {
  const raw = report.score;
  const hasTerms = terms.deadline !== undefined || terms.cutoff !== undefined;
  if (enrolment?.submitted) {
    const { days, penalty, score, isRefused, note } = latenessOf(
      terms,
      enrolment.submitted,
      report,
      enrolment.extension,
    );
    const notes: Remark[] = note ? [{ text: note, flag: isRefused ? "refused" : undefined }] : [];
    return { raw, daysLate: days, penalty, score, notes };
  }
  const score = Math.max(raw, 0);
  // Canvas marks every late file, so one without the mark came on time.
  if (!handIn?.markedLate && (!hasTerms || handIn?.site === "Canvas"))
    return { raw, daysLate: 0, penalty: 0, score };
  const lacking = hasTerms ? "no time of submission is known" : "no deadline or time of submission is known";
  const text = handIn?.markedLate
    ? `Marked late by Canvas, but ${lacking}, so no penalty was applied.`
    : "No time of submission is known, so no penalty was applied.";
  return { raw, score, notes: [{ flag: "untimed", text, isForTeacher: true }] };
}

function readingNotes({ report, remarks, fault }: Outcome): Remark[] {
  if (fault) return [{ flag: "fault", text: `Not graded, because the grader failed: ${fault}` }];
  if (!report) return [{ flag: "unreadable", text: `Not graded. ${remarks.join(" ")}` }];
  return remarks.map((text) => ({ flag: "files", text }));
}

function taskNotes({ tasks }: Report): Remark[] {
  return tasks.flatMap(({ id, status, problem, failsPrivately, extra }): Remark[] => {
    if (status === "grader-error")
      return [{ flag: "fault", text: `No score, because of ${id}. ${problem?.message}` }];
    if (failsPrivately)
      return [{ flag: "private", text: `${id} passes the public cases, but fails a private one.` }];
    if (status === "missing" && !extra)
      return [{ flag: "files", text: problem?.message ?? `${id} is missing.` }];
    return status === "limit-exceeded" ? [{ text: `${id} was stopped at a limit.` }] : [];
  });
}

function ruleNotes(report: Report): Remark[] {
  return flagsIn(report).map(({ file, line, message }) => ({
    flag: "unsure",
    text: file ? `${formatPlace({ file, line })}: ${message}` : message,
  }));
}
