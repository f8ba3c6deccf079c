import type { JSX } from "preact";
import type { Status, TaskReport } from "../report/report.ts";
import { DOORS, type Wording } from "../report/wording.ts";
import type { TaskSetup } from "../server/protocol.ts";
import { Icon, type IconName } from "./icon.tsx";

/** A task as the page shows it. */
export interface TaskInfo {
  number: number;
  colour: string;
  task: TaskSetup;
  /** Absent until the first grading is done. */
  report?: TaskReport;
}

export type Tone = "good" | "bad" | "plain";

const FAULTS = {
  failed: "wrong answer",
  missing: "code missing",
  "syntax-error": "syntax error",
  "runtime-error": "it crashed",
  "limit-exceeded": "over a limit",
};

export function describeStatus(
  status: Status | undefined,
  wording: Wording,
): { words: string; icon: IconName; tone: Tone } {
  const { on, off } = wording;
  const isDoor = wording === DOORS;
  if (!status) return { words: "Checking…", icon: "circle", tone: "plain" };
  if (status === "passed") return { words: on, icon: "tick", tone: "good" };
  if (status === "grader-error")
    return { words: "Not graded: the grader's fault", icon: "warning", tone: "plain" };
  return status === "not-started"
    ? { words: `${off}: not started`, icon: isDoor ? "locked" : "circle", tone: "plain" }
    : { words: `${off}: ${FAULTS[status]}`, icon: isDoor ? "locked" : "cross", tone: "bad" };
}

export function StatusChip({
  status,
  wording,
}: {
  status: Status | undefined;
  wording: Wording;
}): JSX.Element {
  const { words, icon, tone } = describeStatus(status, wording);
  return (
    <span class="chip" data-tone={tone}>
      <Icon name={icon} />
      {words}
    </span>
  );
}

export function TaskBadge({ info }: { info: TaskInfo }): JSX.Element {
  return (
    <span class="badge" style={{ "--door": info.colour }}>
      {info.number}
    </span>
  );
}

export function points({ score, maxScore }: { score: number; maxScore: number }): string {
  return [score, maxScore].map((value) => Number(value.toFixed(2))).join("/");
}
