import type { ProbeEvent } from "../../sandbox/probe-events.ts";

export interface Quota {
  events: number;
  characters: number;
  milliseconds: number;
  /** Events count while the files load too. */
  whileLoading?: boolean;
}

/** What a run's probes report, up to a quota. With none, nothing is kept. */
export class ProbeLog {
  readonly events: ProbeEvent[] = [];
  truncated = false;
  private characters = 0;
  private deadline: number | undefined;

  constructor(private readonly quota?: Quota) {}

  /** Returns false once the run has to stop. */
  add(event: unknown, isLoading = false): boolean {
    const { quota, events } = this;
    if (!quota || (isLoading && !quota.whileLoading)) return true;
    this.deadline ??= performance.now() + quota.milliseconds;
    this.characters += JSON.stringify(event).length;
    this.truncated = events.length >= quota.events || this.characters > quota.characters;
    if (!this.truncated) events.push(event as ProbeEvent);
    this.truncated ||= performance.now() > this.deadline;
    return !this.truncated;
  }
}
