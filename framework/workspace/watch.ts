// The files are polled. The system's events stop when a folder is replaced and never come from some shared
// drives, and chokidar's polling drops a change that follows another closely.
import { type Stats, statSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { sourcePathsIn } from "./submission.ts";

export interface Watcher {
  close(): void;
}

type Stamp = Pick<Stats, "size" | "mtimeMs" | "ctimeMs">;

const POLL_MS = 20;

/** On a slow drive the looks are spaced out, so that they take no more than this share of the time. */
const MOST_BUSY = 0.05;

/** Some editors save by deleting or emptying a file first, so one that is gone gets time to come back. */
const QUIET_MS = { afterWrite: POLL_MS / 2, afterLoss: 350 };

/** Calls `onChange` once for each save of a student's source, however the editor does it. */
export function watchSubmission(dir: string, onChange: () => void): Watcher {
  return watchFiles(() => sourcePathsIn(dir), onChange);
}

/** Calls `onChange` when the files that `list` names have changed, and have then been still for a moment. */
export function watchFiles(list: () => string[], onChange: () => void): Watcher {
  let seen = stampsOf(list());
  let reported = seen;
  let changedAt: number | undefined;
  let timer = setTimeout(look, POLL_MS);

  function look(): void {
    const now = performance.now();
    const stamps = stampsOf(list());
    timer = setTimeout(look, Math.max(POLL_MS, (performance.now() - now) / MOST_BUSY));
    if (!isDeepStrictEqual(stamps, seen)) changedAt = now;
    seen = stamps;
    if (changedAt === undefined) return;
    const isLoss = [...reported].some(([path, { size }]) => size > 0 && !stamps.get(path)?.size);
    if (now - changedAt < (isLoss ? QUIET_MS.afterLoss : QUIET_MS.afterWrite)) return;
    changedAt = undefined;
    reported = stamps;
    onChange();
  }

  return { close: () => clearTimeout(timer) };
}

function stampsOf(paths: readonly string[]): Map<string, Stamp> {
  const stamps = new Map<string, Stamp>();
  for (const path of paths) {
    try {
      const { size, mtimeMs, ctimeMs } = statSync(path);
      stamps.set(path, { size, mtimeMs, ctimeMs });
    } catch {
      // It counts as gone.
    }
  }
  return stamps;
}
