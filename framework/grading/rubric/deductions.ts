// The rows of a rubric that take points away.

import { hundredths } from "../../base/numbers.ts";
import type { Rubric } from "../../course/rubric.ts";
import { statusOf } from "../../report/problem-codes.ts";
import type { Note, RowReport } from "../../report/report.ts";
import type { GradedTask, TeacherMarks } from "../result.ts";
import { teamDebt } from "./team.ts";

/** The team's row and then the penalty's, and whether the team has done all that it owes. */
export function deductions(
  { teams, brokenCodePenalty }: Rubric,
  rows: readonly RowReport[],
  graded: readonly GradedTask[],
  { teamSize = 1, rows: given }: TeacherMarks,
): { rows: RowReport[]; isPaid: boolean } {
  const taken: RowReport[] = [];
  const take = (id: string, title: string, points: number, notes: Note[]): void => {
    const score = given?.[id] ?? 0 - hundredths(points);
    taken.push({ id, title, score, maxScore: 0, kind: "penalty", notes });
  };
  const team =
    teams && teamDebt(teams, teamSize, totalOf(rows.filter(({ kind }) => kind === "extra")), graded);
  if (team) take("team", `Owed by a team of ${teamSize}`, team.owes, team.notes);
  if (brokenCodePenalty) {
    const notes = [
      ...new Map(graded.flatMap(breakages).map((note) => [JSON.stringify(note), note])).values(),
    ];
    const points = notes.length > 0 ? Math.max(0, totalOf([...rows, ...taken])) * brokenCodePenalty : 0;
    take(
      "broken-code",
      `Code that does not compile or load (${Math.round(brokenCodePenalty * 100)}%)`,
      points,
      notes,
    );
  }
  return { rows: taken, isPaid: team?.isPaid ?? true };
}

function breakages({ problem, crashes = [], typeErrors }: GradedTask): Note[] {
  const notes = problem && statusOf({ problem }) === "syntax-error" ? [problem] : [...crashes, ...typeErrors];
  return notes.map(({ message, file, line }) => ({ message, file, line }));
}

function totalOf(rows: readonly RowReport[]): number {
  return rows.reduce((total, { score }) => total + (score ?? 0), 0);
}
