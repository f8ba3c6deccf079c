// The rows of a rubric that take points away.
import { count, listOf } from "../base/words.ts";
import type { Rubric, TeamRule } from "../course/rubric.ts";
import type { Note, RowReport } from "../report/report.ts";
import type { Submission } from "../workspace/submission.ts";
import type { GradedTask, Marks } from "./score.ts";

const TEAM_FILE = "src/team.txt";

const HEADING = /^(?:our |my )?(?:team|group|members|names)\b[\w ]*:\s*|^(?:team(?: members)?|members)$/i;

/** The file names the members, on lines of their own or in a list, or else has just their number. */
export function statedTeamSize({ files }: Submission): number {
  const path = Object.keys(files).find(
    (name) => name.toLowerCase().replace(/(\.txt)+$/, ".txt") === TEAM_FILE,
  );
  const lines = (files[path ?? ""] ?? "")
    .split(/[\r\n]/)
    .map((line) => line.trim().replace(HEADING, ""))
    .filter((line) => /[\p{L}\d]/u.test(line) && !/^(#|\/\/)/.test(line));
  const [only = ""] = lines;
  if (lines.length !== 1) return Math.max(1, lines.length);
  // One comma could be in one name, as in "Núñez, José", and a team is never guessed larger than it is.
  return Math.max(1, /^\d$/.test(only) ? Number(only) : only.split(/;|\s(?:and|&)\s/).length);
}

/** The team's row and then the penalty's, and whether the team has done all that it owes. */
export function deductions(
  { teams, brokenCodePenalty }: Rubric,
  rows: readonly RowReport[],
  graded: readonly GradedTask[],
  { teamSize = 1, rows: given }: Marks,
): { rows: RowReport[]; isPaid: boolean } {
  const taken: RowReport[] = [];
  const take = (id: string, title: string, points: number, notes: Note[]): void => {
    const score = given?.[id] ?? 0 - Math.round(points * 100) / 100;
    taken.push({ id, title, score, maxScore: 0, kind: "penalty", notes });
  };
  const rule = teams?.toSorted((a, b) => b.size - a.size).find(({ size }) => size <= teamSize);
  const debts = rule ? debtsOf(rule, rows, graded) : [];
  if (teams) {
    const largest = Math.max(...teams.map(({ size }) => size));
    const crowd =
      teamSize > largest ? [`A team has at most ${count(largest, "member")}. Check ${TEAM_FILE}.`] : [];
    const notes = [...crowd, ...debts].map((message) => ({ message }));
    take("team", `Owed by a team of ${teamSize}`, rule?.owes ?? 0, notes);
  }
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
  return { rows: taken, isPaid: debts.length === 0 };
}

function debtsOf(
  { owes, tasks = [] }: TeamRule,
  rows: readonly RowReport[],
  graded: readonly GradedTask[],
): string[] {
  const undone = graded.filter(({ task, status }) => tasks.includes(task.id) && status !== "passed");
  const short = Math.round((owes - totalOf(rows.filter(({ kind }) => kind === "extra"))) * 100) / 100;
  return [
    ...(undone.length > 0 ? [`Your team has to finish ${listOf(undone.map(({ file }) => file))}.`] : []),
    ...(short > 0 ? [`Your team has ${count(short, "point")} of extra credit still to earn.`] : []),
  ];
}

function breakages({ status, problem, crashes = [], typeErrors }: GradedTask): Note[] {
  const notes = problem && status === "syntax-error" ? [problem] : [...crashes, ...typeErrors];
  return notes.map(({ message, file, line }) => ({ message, file, line }));
}

function totalOf(rows: readonly RowReport[]): number {
  return rows.reduce((total, { score }) => total + (score ?? 0), 0);
}
