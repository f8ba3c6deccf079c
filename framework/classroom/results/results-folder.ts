import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { decodeText } from "../../base/decode.ts";
import { Fault } from "../../base/fault.ts";
import { makeDraftFolder } from "../../platform/node/draft-folder.ts";
import { describeFileError } from "../../platform/node/file-error.ts";
import { onInterrupt } from "../../platform/node/interrupt.ts";
import { GENERATOR } from "../pages/html.ts";
import { GRADES, INDEX, SIMILAR, STUDENTS } from "./names.ts";

const DRAFT = ".unfinished-";

/** Results are gathered in a hidden folder, and take the place of the earlier ones only when all are there. */
export class ResultsFolder {
  private readonly draft: string;
  private readonly release: () => void;

  constructor(private readonly dir: string) {
    this.draft = makeDraftFolder(dir, DRAFT);
    this.release = onInterrupt(() => this.close());
    mkdirSync(join(this.draft, STUDENTS), { recursive: true });
  }

  /** Where a result is put together. */
  pathOf(name: string): string {
    return join(this.draft, name);
  }

  write(name: string, contents: string | Uint8Array): void {
    writeFileSync(this.pathOf(name), contents);
  }

  /**
   * Gives the names of the results. It is synchronous, so that no signal is handled half-way, and if a move fails,
   * those before it are undone.
   * @param earlier the names of the last results, which go even if nothing takes their place.
   */
  publish(earlier: readonly string[]): string[] {
    const names = readdirSync(this.draft);
    const present = [...new Set([...names, ...earlier])].filter((name) => existsSync(join(this.dir, name)));
    const moves = [
      ...present.map((name) => [join(this.dir, name), this.pathOf(`${name}.earlier`)] as const),
      ...names.map((name) => [this.pathOf(name), join(this.dir, name)] as const),
    ];
    for (const [index, [from, to]] of moves.entries()) {
      try {
        renameSync(from, to);
      } catch (error) {
        for (const [back, moved] of moves.slice(0, index).reverse()) renameSync(moved, back);
        throw new Fault(describeFileError(error, from));
      }
    }
    return names;
  }

  close(): void {
    this.release();
    rmSync(this.draft, { recursive: true, force: true });
  }
}

export function isSameFile(a: string, b: string): boolean {
  return existsSync(a) && existsSync(b) && realpathSync.native(a) === realpathSync.native(b);
}

/** @param written what is known to be ours. */
export function refuseOthersWork(dir: string, written: readonly string[]): void {
  if (!existsSync(dir)) return;
  if (!statSync(dir).isDirectory()) throw new Fault(`${dir} is a file. Give --out a folder.`);
  const textOf = (path: string): string => (statSync(path).isFile() ? decodeText(readFileSync(path)) : "");
  const isFeedback = (name: string): boolean => /^\.|\.(html|json)$|^(Thumbs\.db|desktop\.ini)$/.test(name);
  const isOurs: Record<string, (path: string) => boolean> = {
    [GRADES]: (path) => written.includes(GRADES) || /^\W?student\W+name\W.*days late/.test(textOf(path)),
    [SIMILAR]: (path) => /^\W?student\W+other\W/.test(textOf(path)),
    [INDEX]: (path) => textOf(path).includes(GENERATOR),
    [STUDENTS]: (path) => {
      const names = statSync(path).isDirectory() ? readdirSync(path) : undefined;
      const hasResults = [GRADES, INDEX].some((name) => existsSync(join(dir, name)));
      return names?.every((name) => hasResults && isFeedback(name)) ?? false;
    },
  };
  for (const [name, check] of Object.entries(isOurs)) {
    const path = join(dir, name);
    if (existsSync(path) && !check(path))
      throw new Fault(
        `${path} holds something that gradebook did not write. Move it, or give --out another folder.`,
      );
  }
}
