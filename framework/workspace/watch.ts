import { once } from "node:events";
import { relative, sep } from "node:path";
import { watch } from "chokidar";
import { isSourcePath } from "./submission.ts";

export interface Watcher {
  close(): Promise<void>;
}

const POLL_MS = 60;
/** One save is several events. A file that has gone gets longer to come back, since some editors save that way. */
const QUIET_MS = { afterWrite: 90, afterDelete: 350 };

/** Calls `onChange` once for each save of a student's source, however the editor does it. */
export function watchSubmission(dir: string, onChange: () => void): Promise<Watcher> {
  return watchPaths(dir, (path, isFile) => isSourcePath(isFile ? path : `${path}/any.ts`), onChange);
}

/** Watches the files and folders under `dir` that `matters` picks, by their relative paths with `/`. */
export async function watchPaths(
  dir: string,
  matters: (path: string, isFile: boolean) => boolean,
  onChange: () => void,
): Promise<Watcher> {
  const within = (path: string): string => relative(dir, path).replaceAll(sep, "/");
  const watcher = watch(dir, {
    ignoreInitial: true,
    ignorePermissionErrors: true,
    followSymlinks: false,
    atomic: false,
    // The system's events stop when a folder is replaced, and never come from some shared drives. The files are few.
    usePolling: true,
    interval: POLL_MS,
    ignored: (path, stats) =>
      stats !== undefined && within(path) !== "" && !matters(within(path), !stats.isDirectory()),
  });
  let timer: NodeJS.Timeout | undefined;
  watcher.on("all", (event, path) => {
    if (event.endsWith("Dir") || !matters(within(path), true)) return;
    clearTimeout(timer);
    timer = setTimeout(onChange, event === "unlink" ? QUIET_MS.afterDelete : QUIET_MS.afterWrite);
  });
  await once(watcher, "ready");
  return {
    close() {
      clearTimeout(timer);
      return watcher.close();
    },
  };
}
