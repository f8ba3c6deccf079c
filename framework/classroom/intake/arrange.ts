// Students hand in whole folders, bare src/ folders, loose files, and several of these at once.

import { posix } from "node:path";
import { type Files, lookalikes } from "../../analysis/files.ts";
import type { Course } from "../../course/course.ts";
import { type Candidate, isSourcePath } from "../../workspace/source-files.ts";

/** The files that a course expects. */
export interface Expected {
  taskPaths: readonly string[];
  given: Files;
}

export function expectedOf({ given }: { given: Files }, { tasks }: Course): Expected {
  return { taskPaths: tasks.map(({ path }) => path), given };
}

/** One place in a submission that holds code, with each file at the path that it would have in `grade`. */
export interface Copy {
  place: string;
  /** How far it is from being what `grade` would read. All loose files are equally far. */
  distance: number;
  files: Candidate[];
}

const MAX_COPIES = 20;

/** The places that may hold the work: folders with a src/ first, then loose files, the nearest first. */
export function copiesIn(found: readonly Candidate[], expected: Expected): Copy[] {
  const projects = new Map<string, Candidate[]>();
  const loose: Candidate[] = [];
  const withSrc = new Set(found.flatMap(({ path }) => /^(.*?)\/?(?<![^/])src\//is.exec(path)?.[1] ?? []));
  for (const file of found.filter(({ path }) => isSourcePath(`src/${path}`))) {
    const parts = file.path.split("/");
    const at = sourceFolderIn(parts, withSrc);
    if (at < 0) {
      loose.push(file);
      continue;
    }
    const place = parts.slice(0, at).join("/");
    const files = projects.get(place) ?? [];
    files.push({ ...file, path: [parts[at]?.toLowerCase(), ...parts.slice(at + 1)].join("/") });
    projects.set(place, files);
  }
  const nearest = (places: Iterable<string>): string[] =>
    [...new Set(places)].sort((a, b) => depthOf(a) - depthOf(b)).slice(0, MAX_COPIES);
  const known = [...expected.taskPaths, ...Object.keys(expected.given)];
  const anchors = loose.filter(({ path }) => knownAs(posix.basename(path), known) || isTest(path));
  const places = (anchors.length > 0 || projects.size > 0 ? anchors : loose).map(({ path }) =>
    folderOf(path),
  );
  return [
    ...nearest(projects.keys()).map((place) => ({
      place,
      distance: depthOf(place),
      files: projects.get(place) ?? [],
    })),
    ...nearest(places).map((place) => ({
      place,
      distance: Number.MAX_SAFE_INTEGER,
      files: settled(loose, place, known),
    })),
  ];
}

/** A project may itself lie in a folder named test, so the search for its tests starts beside its src/. */
function sourceFolderIn(parts: readonly string[], withSrc: ReadonlySet<string>): number {
  const folders = parts.slice(0, -1).map((name) => name.toLowerCase());
  if (folders.includes("src")) return folders.indexOf("src");
  const project = parts.findLastIndex((_, at) => withSrc.has(parts.slice(0, at).join("/")));
  return folders.indexOf("test", Math.max(project, 0));
}

/** Gives the loose files under `place` their paths. */
function settled(loose: readonly Candidate[], place: string, known: readonly string[]): Candidate[] {
  const prefix = place && `${place}/`;
  return loose
    .filter(({ path }) => path.startsWith(prefix))
    .map((file) => {
      const name = file.path.slice(prefix.length);
      const home = name.includes("/") ? undefined : knownAs(name, known);
      const folder = home ? posix.dirname(home) : isTest(name) ? "test" : "src";
      return { ...file, path: `${folder}/${name}` };
    });
}

/** The file of the course's that a bare name stands for. */
export function knownAs(name: string, known: readonly string[]): string | undefined {
  return known.find((path) => isVersionOf(posix.basename(path), name));
}

export function isVersionOf(wanted: string, path: string): boolean {
  return path === wanted || lookalikes(wanted, { [path]: "" }).length > 0;
}

function isTest(path: string): boolean {
  return /\.(test|spec)\b[^/]*$/i.test(path);
}

function folderOf(path: string): string {
  return path.slice(0, Math.max(path.lastIndexOf("/"), 0));
}

function depthOf(place: string): number {
  return place === "" ? 0 : place.split("/").length;
}
