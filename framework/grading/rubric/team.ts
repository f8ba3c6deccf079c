import { hundredths } from "../../base/numbers.ts";
import { count, listOf } from "../../base/words.ts";
import type { TeamRule } from "../../course/rubric.ts";
import type { Note, TaskReport } from "../../report/report.ts";
import type { Submission } from "../../workspace/source-files.ts";

const TEAM_FILE = "src/team.txt";

const HEADING = /^(?:our |my )?(?:team|group|members|names)\b[\w ]*:\s*|^(?:team(?: members)?|members)$/i;

export function isTeamFile(path: string): boolean {
  return path.toLowerCase().replace(/(\.txt)+$/, ".txt") === TEAM_FILE;
}

/** The file names the members, on lines of their own or in a list, or else has just their number. */
export function statedTeam({ files }: Pick<Submission, "files">): { size: number; names: string[] } {
  const lines = (files[Object.keys(files).find(isTeamFile) ?? ""] ?? "")
    .split(/[\r\n]/)
    .map((line) => line.trim().replace(HEADING, ""))
    .filter((line) => /[\p{L}\d]/u.test(line) && !/^(#|\/\/)/.test(line));
  const [only = ""] = lines;
  if (lines.length === 1 && /^\d$/.test(only)) return { size: Math.max(1, Number(only)), names: [] };
  // One comma could be in one name, as in "Núñez, José", and a team is never guessed larger than it is.
  const names = lines.length === 1 ? only.split(/;|\s(?:and|&)\s/) : lines;
  return { size: Math.max(1, names.length), names };
}

/** The points that a team of this size owes, and what it has still to do for them. */
export function teamDebt(
  teams: readonly TeamRule[],
  size: number,
  extraCredit: number,
  graded: readonly TaskReport[],
): { owes: number; notes: Note[]; isPaid: boolean } {
  const rule = teams.toSorted((a, b) => b.size - a.size).find((each) => each.size <= size);
  const { owes = 0, tasks = [] } = rule ?? {};
  const undone = graded.filter(({ id, problem }) => tasks.includes(id) && problem);
  const short = hundredths(owes - extraCredit);
  const debts = [
    ...(undone.length > 0 ? [`Your team has to finish ${listOf(undone.map(({ file }) => file))}.`] : []),
    ...(short > 0 ? [`Your team has ${count(short, "point")} of extra credit still to earn.`] : []),
  ];
  const largest = Math.max(...teams.map((each) => each.size));
  const crowd = size > largest ? [`A team has at most ${count(largest, "member")}. Check ${TEAM_FILE}.`] : [];
  return { owes, notes: [...crowd, ...debts].map((message) => ({ message })), isPaid: debts.length === 0 };
}
