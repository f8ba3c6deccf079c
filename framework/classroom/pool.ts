import { availableParallelism, totalmem } from "node:os";
import { Grader } from "../grading/grader.ts";
import { Workers } from "../grading/workers.ts";
import type { CoursePack } from "../workspace/pack.ts";

const BYTES_PER_JOB = 500_000_000;

/** Each job keeps two threads busy, and more jobs than that only warm up more compilers. */
export function defaultJobs(): number {
  const memory = Math.min(totalmem(), process.constrainedMemory() || Number.POSITIVE_INFINITY);
  return Math.max(1, Math.min(Math.ceil(availableParallelism() / 2), Math.floor(memory / BYTES_PER_JOB)));
}

export interface Batch<Item, Result> {
  items: readonly Item[];
  jobs: number;
  grade(item: Item, grader: Grader): Promise<Result>;
  /** Called once for each item, with the result that counts. */
  accept(item: Item, result: Result): void;
}

/** Grades several items at a time. One that the clock stopped may have been starved, so it is run again alone. */
export async function gradeAll<Item, Result>(pack: CoursePack, batch: Batch<Item, Result>): Promise<void> {
  const { items, jobs, grade, accept } = batch;
  const lanes = Array.from({ length: Math.min(jobs, items.length) }, () => new Workers(pack));
  const waiting = items.toReversed();
  const stopped: Item[] = [];
  // A Grader remembers its last results, so each item gets a new one over the same warm threads.
  const attempt = (item: Item, workers: Workers): Promise<Result> => grade(item, new Grader(pack, workers));
  try {
    await Promise.all(
      lanes.map(async (workers) => {
        for (let item = waiting.pop(); item !== undefined; item = waiting.pop()) {
          const before = workers.interruptions;
          const result = await attempt(item, workers);
          if (workers.interruptions === before) accept(item, result);
          else stopped.push(item);
        }
      }),
    );
    for (const item of stopped) accept(item, await attempt(item, lanes[0] as Workers));
  } finally {
    waiting.length = 0;
    await Promise.all(lanes.map((workers) => workers.close()));
  }
}
