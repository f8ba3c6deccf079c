import { hundredths } from "../../base/numbers.ts";
import { count, listOf } from "../../base/words.ts";
import type { TeamRule } from "../../course/rubric.ts";
import type { Note } from "../../report/report.ts";
import type { Submission } from "../../workspace/source-files.ts";
import type { GradedTask } from "../result.ts";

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

/** The points that a team of this size owes, and what it has still to do for them. */
export function teamDebt(
  teams: readonly TeamRule[],
  size: number,
  extraCredit: number,
  graded: readonly GradedTask[],
): { owes: number; notes: Note[]; isPaid: boolean } {
  const rule = teams.toSorted((a, b) => b.size - a.size).find((each) => each.size <= size);
  const { owes = 0, tasks = [] } = rule ?? {};
  const undone = graded.filter(({ task, problem }) => tasks.includes(task.id) && problem);
  const short = hundredths(owes - extraCredit);
  const debts = [
    ...(undone.length > 0 ? [`Your team has to finish ${listOf(undone.map(({ file }) => file))}.`] : []),
    ...(short > 0 ? [`Your team has ${count(short, "point")} of extra credit still to earn.`] : []),
  ];
  const largest = Math.max(...teams.map((each) => each.size));
  const crowd = size > largest ? [`A team has at most ${count(largest, "member")}. Check ${TEAM_FILE}.`] : [];
  return { owes, notes: [...crowd, ...debts].map((message) => ({ message })), isPaid: debts.length === 0 };
}
