import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { isAbsolute, join, relative, sep } from "node:path";
import type { Files } from "../analysis/files.ts";
import { Fault } from "../base/fault.ts";
import { decodeText } from "../platform/node/decode.ts";

/** One student's work, read into memory. */
export interface Submission {
  files: Files;
  /** Why a file that is there was not read, by its path. */
  refused: Readonly<Record<string, string>>;
}

/** A file that may belong to a submission. `read` is called only if it does. */
export type Candidate = { path: string } & ({ size: number; read(): Uint8Array } | { refusal: string });

export const MAX_SOURCE_BYTES = 500_000;
const MAX_SOURCE_FILES = 200;
const MAX_DEPTH = 10;
const SOURCE_FOLDERS = ["src", "test"];

/** Whether a path within a submission can be the student's own code, and is no backup or swap file. */
export function isSourcePath(relativePath: string): boolean {
  const parts = relativePath.split(/[\\/]/);
  return (
    SOURCE_FOLDERS.includes(parts[0]?.toLowerCase() ?? "") &&
    !parts.some(isIgnored) &&
    /\.([cm]?[jt]s|tsx|txt)$/i.test(relativePath)
  );
}

function isIgnored(name: string): boolean {
  return /^[.#~]/.test(name) || name === "node_modules" || name === "__MACOSX";
}

export function readSubmission(dir: string): Submission {
  if (!existsSync(join(dir, "src")) || !statSync(join(dir, "src")).isDirectory()) {
    const cause = existsSync(dir) ? `There is no src folder in ${dir}.` : `There is no folder ${dir}.`;
    throw new Fault(`${cause} Name the folder that holds src/, or run the command from inside it.`);
  }
  const root = realpathSync(dir);
  const found = SOURCE_FOLDERS.flatMap((folder) => candidatesAt(root, folder));
  // macOS may store an accent apart from its letter, and an import is typed with the two as one.
  return submissionOf(found.map((file) => ({ ...file, path: file.path.normalize() })));
}

/** The files that `readSubmission` would look at. There are none while the folder is gone. */
export function sourcePathsIn(dir: string): string[] {
  let root: string;
  try {
    root = realpathSync(dir);
  } catch {
    return [];
  }
  return SOURCE_FOLDERS.flatMap((folder) => candidatesAt(root, folder))
    .filter(({ path }) => isSourcePath(path))
    .map(({ path }) => join(root, path));
}

/** Decodes the source files among `candidates`, within the limits on their size and number. */
export function submissionOf(candidates: readonly Candidate[]): Submission {
  const files: Record<string, string> = {};
  const refused: Record<string, string> = {};
  const sources = candidates.filter(({ path }) => isSourcePath(path));
  // The nearest files come first, so that a stray folder of other code cannot crowd out the tasks' own.
  const depth = ({ path }: Candidate): number => path.split("/").length;
  sources.sort((a, b) => depth(a) - depth(b) || (a.path < b.path ? -1 : 1));
  for (const [index, candidate] of sources.entries()) {
    const { path } = candidate;
    if ("refusal" in candidate) refused[path] = candidate.refusal;
    else if (index >= MAX_SOURCE_FILES)
      refused[path] = `Only ${MAX_SOURCE_FILES} files are read. Remove those that are not your code.`;
    else if (candidate.size > MAX_SOURCE_BYTES) {
      refused[path] =
        `It has ${Math.ceil(candidate.size / 1000)} KB, and the limit is ${MAX_SOURCE_BYTES / 1000} KB. Remove what is not your code.`;
    } else {
      try {
        files[path] = decodeText(candidate.read());
      } catch (error) {
        refused[path] = unreadable(error);
      }
    }
  }
  return { files, refused };
}

function candidatesAt(root: string, path: string): Candidate[] {
  try {
    const real = realpathSync(join(root, path));
    const within = relative(root, real);
    if (within.split(sep)[0] === ".." || isAbsolute(within)) {
      return [{ path, refusal: "It is a link that leads out of your folder. Put the file itself there." }];
    }
    const stats = statSync(real);
    if (stats.isFile()) return [{ path, size: stats.size, read: () => readFileSync(real) }];
    // A link to a folder is not followed, since it may lead in a circle.
    if (!stats.isDirectory() || real !== join(root, path) || path.split("/").length > MAX_DEPTH) return [];
    return readdirSync(real).flatMap((name) =>
      isIgnored(name) ? [] : candidatesAt(root, `${path}/${name}`),
    );
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "ENOENT" ? [] : [{ path, refusal: unreadable(error) }];
  }
}

function unreadable(error: unknown): string {
  return `It cannot be opened (${(error as NodeJS.ErrnoException).code ?? error}). Save it again, or check its permissions.`;
}
