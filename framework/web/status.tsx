import type { JSX } from "preact";
import type { Status, TaskReport } from "../report/report.ts";
import type { TaskSetup } from "../server/protocol.ts";
import { Icon, type IconName } from "./icon.tsx";

/** A task as the page shows it. */
export interface DoorInfo {
  number: number;
  colour: string;
  task: TaskSetup;
  /** Absent until the first grading is done. */
  report?: TaskReport;
}

export type Tone = "good" | "bad" | "plain";

const STATUSES: Record<Status | "waiting", { words: string; icon: IconName; tone: Tone }> = {
  passed: { words: "Open", icon: "tick", tone: "good" },
  failed: { words: "Locked: wrong answer", icon: "locked", tone: "bad" },
  "not-started": { words: "Locked: not started", icon: "locked", tone: "plain" },
  missing: { words: "Locked: code missing", icon: "locked", tone: "bad" },
  "syntax-error": { words: "Locked: syntax error", icon: "locked", tone: "bad" },
  "runtime-error": { words: "Locked: it crashed", icon: "locked", tone: "bad" },
  "limit-exceeded": { words: "Locked: over a limit", icon: "locked", tone: "bad" },
  "grader-error": { words: "Not graded: the grader's fault", icon: "warning", tone: "plain" },
  waiting: { words: "Checking…", icon: "circle", tone: "plain" },
};

export function describeStatus(status: Status | undefined): (typeof STATUSES)[Status] {
  return STATUSES[status ?? "waiting"];
}

export function StatusChip({ status }: { status: Status | undefined }): JSX.Element {
  const { words, icon, tone } = describeStatus(status);
  return (
    <span class="chip" data-tone={tone}>
      <Icon name={icon} />
      {words}
    </span>
  );
}

export function DoorBadge({ door }: { door: DoorInfo }): JSX.Element {
  return (
    <span class="badge" style={{ "--door": door.colour }}>
      {door.number}
    </span>
  );
}

export function points({ score, maxScore }: { score: number; maxScore: number }): string {
  return [score, maxScore].map((value) => Number(value.toFixed(2))).join("/");
}
