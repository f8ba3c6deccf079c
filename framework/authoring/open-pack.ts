import { createHash } from "node:crypto";
import { statSync } from "node:fs";
import { join } from "node:path";
import type { AnswerKey } from "../course/key.ts";
import { generateSceneText } from "../games/default-scene.ts";
import { Workers } from "../grading/workers.ts";
import { libPath } from "../platform/node/lib-path.ts";
import { writeIfPossible } from "../platform/node/write-file.ts";
import { type CourseCode, evaluateCourse } from "../workspace/course-code.ts";
import type { CoursePack } from "../workspace/pack.ts";
import { bundleCourse } from "./bundle-course.ts";
import { type CourseFolders, readTextIfPresent, shownPath } from "./course-folders.ts";
import { recordKey, type Workbench } from "./record-key.ts";
import { readMistakes, readSecrets, readSources } from "./solutions.ts";

/** The course with the cases that students have. Its key is recorded again only when something changed. */
export async function openPack(folders: CourseFolders): Promise<CoursePack> {
  const bundle = await bundleCourse(folders);
  const ingredients = [
    bundle.code,
    readSources(folders, folders.solutions),
    readMistakes(folders),
    statSync(libPath("teacher.mjs")).mtimeMs,
  ];
  const stamp = digest(JSON.stringify(ingredients));
  const path = join(folders.root, "node_modules", ".cache", "mazegrade", `${digest(folders.graders)}.json`);
  let key = cachedKey(path, stamp);
  if (!key) {
    key = await withWorkbench(folders, (bench) => recordKey(bench), bundle);
    writeIfPossible(path, JSON.stringify({ stamp, key }));
  }
  return packOf(folders, bundle, key);
}

/** The course with the private cases and the hidden examples as well. It is never stored. */
export async function openPrivatePack(folders: CourseFolders): Promise<CoursePack> {
  const pack = await openPack(folders);
  const key = await withWorkbench(
    folders,
    (bench) => recordKey({ ...bench, mistakes: [] }, readSecrets(folders, bench.workers.course)),
    pack,
  );
  // Hints go by the public cases alone, so the known mistakes need not run again.
  for (const [id, task] of Object.entries(key)) task.hints = pack.key[id]?.hints ?? {};
  return { ...pack, key };
}

export async function withWorkbench<T>(
  folders: CourseFolders,
  work: (bench: Workbench) => Promise<T>,
  bundle?: CourseCode,
): Promise<T> {
  const sources = { solutions: readSources(folders, folders.solutions), mistakes: readMistakes(folders) };
  const workers = new Workers(bundle ?? (await bundleCourse(folders)));
  try {
    return await work({ folders, workers, ...sources });
  } finally {
    await workers.close();
  }
}

export function packOf(folders: CourseFolders, { code, sources }: CourseCode, key: AnswerKey): CoursePack {
  const scenePath = join(folders.graders, "scene.txt");
  const sceneText =
    readTextIfPresent(scenePath) ??
    generateSceneText(evaluateCourse({ code, sources }).tasks.map(({ id }) => id));
  return {
    id: folders.id,
    code,
    sources,
    key,
    brief: readTextIfPresent(join(folders.template, "README.md")) ?? "",
    scene: { file: shownPath(folders, scenePath), text: sceneText },
    given: readSources(folders, folders.template),
  };
}

function cachedKey(path: string, stamp: string): AnswerKey | undefined {
  try {
    const cached = JSON.parse(readTextIfPresent(path) ?? "{}");
    return cached.stamp === stamp ? cached.key : undefined;
  } catch {
    return undefined;
  }
}

function digest(text: string): string {
  return createHash("sha256").update(text).digest("hex").slice(0, 24);
}
