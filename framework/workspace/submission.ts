import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { isAbsolute, join, relative, sep } from "node:path";
import { Fault } from "../base/fault.ts";
import {
  type Candidate,
  isIgnored,
  isSourcePath,
  SOURCE_FOLDERS,
  type Submission,
  submissionOf,
  unreadable,
} from "./source-files.ts";

const MAX_DEPTH = 10;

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
