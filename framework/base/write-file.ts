import { mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { threadId } from "node:worker_threads";

/** Writes a file whole or not at all, and makes its folder if need be. */
export function writeAtomically(path: string, contents: string | Uint8Array): void {
  const draft = `${path}.${process.pid}-${threadId}.tmp`;
  mkdirSync(dirname(path), { recursive: true });
  try {
    writeFileSync(draft, contents);
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** For a cache: where it cannot be written, the work is simply done again next time. */
export function writeIfPossible(path: string, contents: string | Uint8Array): void {
  try {
    writeAtomically(path, contents);
  } catch {
    // A read-only folder or a full disk.
  }
}
