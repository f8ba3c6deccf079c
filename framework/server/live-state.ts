import { messageOf } from "../base/fault.ts";
import type { Grader } from "../grading/grader.ts";
import type { Report } from "../report/report.ts";
import { changesOf, tallyOf, type Wording } from "../report/wording.ts";
import { readSubmission } from "../workspace/submission.ts";
import { isAtLeast, type Log } from "./log.ts";
import type { Live } from "./protocol.ts";
import { readSettings } from "./settings-file.ts";

/** The latest report and settings for a student's folder, and the pages that want to hear of them. */
export class LiveState {
  readonly log: Log;
  private live: Live;
  private readonly faults = new Map<"code" | "settings", string>();
  private readonly listeners = new Set<(live: Live) => void>();
  private isStale = false;
  private isClosed = false;

  /** Throws if the settings cannot be read. Later on, a fault is shown and the game goes on. */
  constructor(
    private readonly dir: string,
    private readonly grader: Grader,
    private readonly wording: Wording,
    log: Log,
  ) {
    this.live = { settings: readSettings(dir), revision: 0, grading: false, faults: [] };
    this.log = (level, message) => {
      if (!this.isClosed && isAtLeast(level, this.live.settings.logLevel)) log(level, message);
    };
  }

  get report(): Report | undefined {
    return this.live.report;
  }

  /** Calls `listener` now and at each change, until the function that it returns is called. */
  follow(listener: (live: Live) => void): () => void {
    this.listeners.add(listener);
    listener(this.live);
    return () => this.listeners.delete(listener);
  }

  /** Saves that come during a grading add up to one more, so the last save is always the one shown. */
  async regrade(): Promise<void> {
    this.isStale = true;
    if (this.live.grading) return;
    this.update({ grading: true });
    while (this.isStale) {
      this.isStale = false;
      const report = await this.attempt("code", () => this.grader.grade(readSubmission(this.dir)));
      if (report) this.tell(report);
      this.update({
        report: report ?? this.live.report,
        revision: this.live.revision + 1,
        grading: this.isStale,
      });
    }
  }

  async reloadSettings(): Promise<void> {
    const settings = await this.attempt("settings", () => readSettings(this.dir));
    this.update({ settings: settings ?? this.live.settings });
  }

  /** Work that is under way fails when the grader closes, and that is nothing to tell the student. */
  async close(): Promise<void> {
    this.isClosed = true;
  }

  private async attempt<T>(part: "code" | "settings", work: () => T | Promise<T>): Promise<T | undefined> {
    try {
      const result = await work();
      this.faults.delete(part);
      return result;
    } catch (error) {
      this.faults.set(part, messageOf(error));
      this.log("error", messageOf(error));
      return undefined;
    }
  }

  private tell(report: Report): void {
    for (const { text } of changesOf(this.live.report, report, this.wording)) this.log("info", text);
    this.log("info", `${tallyOf(report, this.wording)}, ${report.score}/${report.maxScore}`);
  }

  private update(change: Partial<Live>): void {
    this.live = { ...this.live, ...change, faults: [...this.faults.values()] };
    for (const listener of this.listeners) listener(this.live);
  }
}
