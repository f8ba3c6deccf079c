import { mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { threadId } from "node:worker_threads";
import { uninterrupted } from "./interrupt.ts";

/** Writes a file whole or not at all, and makes its folder if need be. */
export function writeAtomically(path: string, contents: string | Uint8Array): void {
  const draft = `${path}.${process.pid}-${threadId}.tmp`;
  mkdirSync(dirname(path), { recursive: true });
  uninterrupted(() => {
    try {
      writeFileSync(draft, contents);
      renameSync(draft, path);
    } finally {
      rmSync(draft, { force: true });
    }
  });
}

/** For a cache: where it cannot be written, the work is simply done again next time. */
export function writeIfPossible(path: string, contents: string | Uint8Array): void {
  try {
    writeAtomically(path, contents);
    // A worker thread cannot hold off Ctrl+C, so an earlier one may have left its draft.
    for (const name of readdirSync(dirname(path))) {
      if (name.startsWith(`${basename(path)}.`) && name.endsWith(".tmp")) rmSync(join(dirname(path), name));
    }
  } catch {
    // A read-only folder or a full disk.
  }
}
