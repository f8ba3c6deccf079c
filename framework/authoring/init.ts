import { randomBytes } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, renameSync, rmdirSync, rmSync, statSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { Fault } from "../base/fault.ts";
import { listOf } from "../base/words.ts";
import { decodeText } from "../platform/node/decode.ts";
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

export interface InitOptions {
  /** A bundled course to copy, in place of the small starter. */
  from?: string;
  /** The new course's id. The default is that of the course that is copied. */
  course?: string;
  js?: boolean;
}

export interface NewCourse {
  course: string;
  /** The courses that the workspace had already. */
  others: string[];
  /** Files at the top of the workspace that were there already, and were left alone. */
  kept: string[];
}

const STARTER = "intro";

/** Writes a course into `dir`, and what else a workspace needs, if that is not there. */
export async function initWorkspace(dir: string, options: InitOptions = {}): Promise<NewCourse> {
  const source = sourceOf(options);
  const id = options.course ?? options.from ?? STARTER;
  if (!/^[a-z\d][\w-]*$/i.test(id)) {
    throw new Fault(
      `"${id}" cannot be a course's id, which names its folders and its zip. Use letters, digits, _ and -, as in --course week2.`,
    );
  }
  if (existsSync(dir) && !statSync(dir).isDirectory())
    throw new Fault(`${dir} is a file. Name a folder, new or not.`);
  const folders = foldersIn(foldersOf(dir, id));
  const taken = folders
    .map((folder) => join(dir, folder))
    .find((path) => existsSync(path) && (!statSync(path).isDirectory() || readdirSync(path).length > 0));
  if (taken) {
    throw new Fault(
      `${taken} is there already, so nothing was written. Give the new course another id with --course, or name another folder.`,
    );
  }

  const others = coursesIn(dir);
  const top = Object.entries(workspaceFiles(id, `file:${libPath("..").replaceAll(sep, "/")}`));
  const absent = top.filter(([name]) => !existsSync(join(dir, name)));
  const contents = {
    ...(await copyOf(source, id)),
    ...Object.fromEntries(absent),
    [`solutions/${id}/seed.txt`]: `${randomBytes(18).toString("base64url")}\n`,
  };
  uninterrupted(() => place(dir, contents, [...folders, ...absent.map(([name]) => name)]));
  return { course: id, others, kept: top.filter((file) => !absent.includes(file)).map(([name]) => name) };
}

function foldersIn(course: CourseFolders): string[] {
  return [course.graders, course.solutions, course.template].map((folder) => shownPath(course, folder));
}

/** The files of a course under another id, with its stubs. */
async function copyOf(source: CourseFolders, id: string): Promise<Record<string, Uint8Array | string>> {
  const sources = {
    solutions: readSources(source, source.solutions),
    template: readSources(source, source.template),
  };
  const stubs = planStubs(source, evaluateCourse(await bundleCourse(source)), sources);
  const ownFolder = new RegExp(`\\b(graders|solutions|student-template)/${source.id}/`, "g");
  const renamed = (text: string): string => text.replace(ownFolder, `$1/${id}/`);
  const copied = Object.entries(readContents(source.root, foldersIn(source)))
    .filter(([path]) => !/^graders\/.*(\.test\.ts$|\/fixtures\/)/.test(path))
    // A grader imports its types from the solutions, by a path with the id in it.
    .map(([path, bytes]) => [renamed(path), path.endsWith(".ts") ? renamed(decodeText(bytes)) : bytes]);
  return Object.fromEntries([
    ...stubs.map(({ path, text }) => [`student-template/${id}/${path}`, text]),
    ...copied,
  ]);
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

function sourceOf({ from, js }: InitOptions): CourseFolders {
  if (from === undefined) return foldersOf(libPath("starter"), js ? `${STARTER}-js` : STARTER);
  if (js) throw new Fault("The bundled courses are in TypeScript. Leave out either --js or --from.");
  const ids = coursesIn(libPath(".."));
  if (!ids.includes(from))
    throw new Fault(`There is no bundled course "${from}". --from takes ${listOf(ids, "or")}.`);
  return foldersOf(libPath(".."), from);
}
