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
import { decodeText } from "../base/decode.ts";
import { Fault } from "../base/fault.ts";
import { makeDraftFolder } from "../platform/node/draft-folder.ts";
import { describeFileError } from "../platform/node/file-error.ts";
import { onInterrupt } from "../platform/node/interrupt.ts";
import { GENERATOR } from "./pages/html.ts";

export const GRADES = "grades.csv";
export const INDEX = "index.html";
export const STUDENTS = "students";

const DRAFT = ".unfinished-";

/** Results are gathered in a hidden folder, and take the place of the earlier ones only when all are there. */
export class ResultsFolder {
  private readonly draft: string;
  private readonly release: () => void;

  constructor(private readonly dir: string) {
    if (existsSync(dir)) refuseOthersWork(dir);
    this.draft = makeDraftFolder(dir, DRAFT);
    this.release = onInterrupt(() => this.close());
    mkdirSync(join(this.draft, STUDENTS), { recursive: true });
  }

  write(path: string, contents: string | Uint8Array): void {
    writeFileSync(join(this.draft, path), contents);
  }

  /** Synchronous, so that no signal is handled half-way. If a move fails, those before it are undone. */
  publish(): void {
    const moves = readdirSync(this.draft).flatMap((name): [string, string][] => {
      const [current, fresh] = [join(this.dir, name), join(this.draft, name)];
      return existsSync(current)
        ? [
            [current, `${fresh}.earlier`],
            [fresh, current],
          ]
        : [[fresh, current]];
    });
    for (const [index, [from, to]] of moves.entries()) {
      try {
        renameSync(from, to);
      } catch (error) {
        for (const [back, moved] of moves.slice(0, index).reverse()) renameSync(moved, back);
        throw new Fault(describeFileError(error, from));
      }
    }
  }

  close(): void {
    this.release();
    rmSync(this.draft, { recursive: true, force: true });
  }
}

export function isSameFile(a: string, b: string): boolean {
  return existsSync(a) && existsSync(b) && realpathSync.native(a) === realpathSync.native(b);
}

function refuseOthersWork(dir: string): void {
  if (!statSync(dir).isDirectory()) throw new Fault(`${dir} is a file. Give --out a folder.`);
  const textOf = (path: string): string => (statSync(path).isFile() ? decodeText(readFileSync(path)) : "");
  const isFeedback = (name: string): boolean => /^\.|\.(html|json)$|^(Thumbs\.db|desktop\.ini)$/.test(name);
  const isOurs: Record<string, (path: string) => boolean> = {
    [GRADES]: (path) => /^student\Wname\W.*days late/.test(textOf(path)),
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
