import { type ChildProcessByStdio, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { writeContents } from "../../framework/authoring/distribution/place.ts";
import { LIB, ROOT } from "../build/bundles.ts";
import { workOf } from "./class.ts";
import { run } from "./measure.ts";

export const TEACHER_COMMAND = join(LIB, "mazegrade.mjs");
export const STUDENT_COMMAND = "lib/mazegrade.mjs";

/** The file that each save changes. */
export const EDITED = "src/encrypt.ts";

/** Distributes the lab into `out`, and gives the student's folder there, with every task solved. */
export async function studentFolder(out: string): Promise<string> {
  await run(process.execPath, [TEACHER_COMMAND, "dist", "--course", "lab", "--out", out], { cwd: ROOT });
  const dir = join(out, "lab");
  writeContents(dir, workOf(0, 1));
  return dir;
}

/** Keeps Node running with these arguments for as long as `use` takes. */
export async function whileRunning<T>(
  cwd: string,
  args: string[],
  use: (child: ChildProcessByStdio<null, Readable, null>) => Promise<T>,
): Promise<T> {
  const child = spawn(process.execPath, args, {
    cwd,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const closed = once(child, "close");
  try {
    return await use(child);
  } finally {
    child.kill();
    await closed;
  }
}
