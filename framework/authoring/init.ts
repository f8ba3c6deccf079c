import { randomBytes } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, renameSync, rmdirSync, rmSync, statSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { Fault } from "../base/fault.ts";
import { listOf } from "../base/words.ts";
import { makeDraftFolder } from "../platform/node/draft-folder.ts";
import { uninterrupted } from "../platform/node/interrupt.ts";
import { libPath } from "../platform/node/lib-path.ts";
import { evaluateCourse } from "../workspace/course-code.ts";
import { bundleCourse } from "./bundle-course.ts";
import { type CourseFolders, coursesIn, foldersOf, shownPath } from "./course-folders.ts";
import { readContents } from "./distribution/contents.ts";
import { writeContents } from "./distribution/place.ts";
import { readSources } from "./solutions.ts";
import { planStubs } from "./stubs.ts";
import { workspaceFiles } from "./workspace-files.ts";

export interface NewWorkspace {
  course: string;
  /** Files at the top of the workspace that were there already, and were left alone. */
  kept: string[];
}

/** Writes a workspace with one course in it: the small starter, or a copy of a bundled one. */
export async function initWorkspace(dir: string, from?: string): Promise<NewWorkspace> {
  const source = sourceOf(from);
  const { id } = source;
  if (existsSync(dir) && !statSync(dir).isDirectory())
    throw new Fault(`${dir} is a file. Name a folder, new or not.`);
  const folders = [source.graders, source.solutions, source.template].map((folder) =>
    shownPath(source, folder),
  );
  const taken = folders.find(
    (folder) => existsSync(join(dir, folder)) && readdirSync(join(dir, folder)).length > 0,
  );
  if (taken)
    throw new Fault(`${join(dir, taken)} is there already, so nothing was written. Name another folder.`);

  const copied = Object.entries(readContents(source.root, folders)).filter(
    ([path]) => !/^graders\/.*(\.test\.ts$|\/fixtures\/)/.test(path),
  );
  const sources = {
    solutions: readSources(source, source.solutions),
    template: readSources(source, source.template),
  };
  const stubs = planStubs(source, evaluateCourse(await bundleCourse(source)), sources);
  const top = Object.entries(workspaceFiles(id, `file:${libPath("..").replaceAll(sep, "/")}`));
  const kept = top.map(([name]) => name).filter((name) => existsSync(join(dir, name)));
  const contents = {
    ...Object.fromEntries(stubs.map(({ path, text }) => [`student-template/${id}/${path}`, text])),
    ...Object.fromEntries([...copied, ...top.filter(([name]) => !kept.includes(name))]),
    [`solutions/${id}/seed.txt`]: `${randomBytes(18).toString("base64url")}\n`,
  };
  uninterrupted(() =>
    place(dir, contents, [...folders, ...top.map(([name]) => name).filter((name) => !kept.includes(name))]),
  );
  return { course: id, kept };
}

/** Nothing takes its place until all is written, so a run that fails leaves nothing in the way of the next. */
function place(dir: string, contents: Record<string, Uint8Array | string>, entries: readonly string[]): void {
  const draft = makeDraftFolder(dir, ".staging-");
  try {
    writeContents(draft, contents);
    for (const entry of entries) mkdirSync(dirname(join(dir, entry)), { recursive: true });
    for (const entry of entries) {
      // Only an empty folder can be there, and Windows does not rename over one.
      if (existsSync(join(dir, entry))) rmdirSync(join(dir, entry));
      renameSync(join(draft, entry), join(dir, entry));
    }
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
}

function sourceOf(from: string | undefined): CourseFolders {
  const root = from === undefined ? libPath("starter") : libPath("..");
  const ids = coursesIn(root);
  const id = from ?? ids[0] ?? "";
  if (!ids.includes(id))
    throw new Fault(`There is no bundled course "${id}". --from takes ${listOf(ids, "or")}.`);
  return foldersOf(root, id);
}
