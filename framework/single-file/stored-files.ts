import type { Files } from "../analysis/files.ts";
import { Fault } from "../base/fault.ts";
import type { FileStore } from "../play/editing.ts";
import { keysUnder, storageKey } from "../web/storage.ts";
import type { Submission } from "../workspace/source-files.ts";

/**
 * A student's files in the browser's storage. Only what differs from the given files is kept, each under a key of
 * its own. So a newer build of the course brings its stubs along, and two tabs never undo each other's files.
 */
export class StoredFiles implements FileStore {
  /** False if the browser refuses storage. The files then last only as long as the page. */
  readonly areKept: boolean;
  private readonly inMemory = new Map<string, string>();
  private readonly prefix: string;

  constructor(
    course: string,
    private readonly given: Files,
  ) {
    this.prefix = `${course}:file:`;
    try {
      localStorage.setItem(storageKey("probe"), "");
      localStorage.removeItem(storageKey("probe"));
      this.areKept = true;
    } catch {
      this.areKept = false;
      for (const [path, text] of this.stored()) this.inMemory.set(path, text);
    }
  }

  /** Calls `listener` when another tab has saved. */
  follow(listener: () => void): void {
    addEventListener("storage", ({ key }) => (key === null || key.startsWith(this.keyOf(""))) && listener());
  }

  submission(): Submission {
    return {
      files: { ...this.given, ...Object.fromEntries(this.areKept ? this.stored() : this.inMemory) },
      refused: {},
    };
  }

  write(path: string, text: string | null): void {
    const isOwn = text !== null && text !== this.given[path];
    if (!this.areKept) return void (isOwn ? this.inMemory.set(path, text) : this.inMemory.delete(path));
    try {
      if (isOwn) localStorage.setItem(this.keyOf(path), text);
      else localStorage.removeItem(this.keyOf(path));
    } catch {
      throw new Fault(
        "This browser's storage is full. Use Hand in to download your work before you close the page.",
      );
    }
  }

  /** A storage that is full can still be read. */
  private stored(): [path: string, text: string][] {
    return keysUnder(this.prefix)
      .sort()
      .map((path) => [path, localStorage.getItem(this.keyOf(path)) ?? ""]);
  }

  private keyOf(path: string): string {
    return storageKey(this.prefix + path);
  }
}
