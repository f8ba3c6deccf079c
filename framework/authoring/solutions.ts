import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import type { Files } from "../analysis/files.ts";
import { Fault, messageOf } from "../base/fault.ts";
import { listOf } from "../base/words.ts";
import type { Course } from "../course/course.ts";
import type { Examples } from "../course/key.ts";
import type { Task } from "../course/task.ts";
import { readSubmission } from "../workspace/submission.ts";
import { type CourseFolders, readTextIfPresent, shownPath } from "./course-folders.ts";

/** A wrong program that students are known to write, and what to tell them. */
export interface Mistake {
  taskId: string;
  /** Its path, for messages. */
  file: string;
  hint: string;
  /** Stands in for the task's solution. */
  text: string;
}

export interface CourseSecrets {
  seed: string;
  /** By task. */
  examples: Record<string, Examples>;
}

/** The files in a course's `solutions/` or `student-template/`. */
export function readSources(folders: CourseFolders, dir: string): Files {
  if (!existsSync(join(dir, "src"))) return {};
  const { files, refused } = readSubmission(dir);
  for (const [path, reason] of Object.entries(refused))
    throw new Fault(reason, { file: shownPath(folders, dir, path) });
  return files;
}

/** Reads `mistakes/<task>/`. Each starts with a comment that holds its hint. */
export function readMistakes(folders: CourseFolders): Mistake[] {
  const root = join(folders.solutions, "mistakes");
  const names = existsSync(root) ? readdirSync(root, { recursive: true, encoding: "utf8" }).sort() : [];
  return names
    .filter((name) => /(^|[\\/])[^.][^\\/]*\.[jt]s$/.test(name))
    .map((name) => {
      const file = shownPath(folders, root, name);
      const text = readTextIfPresent(join(root, name)) ?? "";
      const [, comment] = /^\s*\/\/\s*Hint:(.*(?:\n\/\/.*)*)/i.exec(text) ?? [];
      const hint = comment?.replace(/\s*\n\/\/\s*/g, " ").trim();
      if (!hint)
        throw new Fault("A known mistake starts with its hint. Put // Hint: ... on the first line.", {
          file,
          line: 1,
        });
      return { taskId: name.split(/[\\/]/)[0] ?? "", file, hint, text: text.replaceAll("../../src/", "./") };
    });
}

/** The solutions with `text` in place of one. It may import the file that it replaces, and change only a part. */
export function inPlace(solutions: Files, path: string, text: string): Files {
  const kept = path.replace(/\.\w+$/, ".solution$&");
  const importOf = (file: string): string => `./${file.replace(/^src\//, "")}`;
  const changed = text.replaceAll(importOf(path), importOf(kept));
  return { ...solutions, ...(changed !== text && { [kept]: solutions[path] ?? "" }), [path]: changed };
}

export function taskOf(mistake: Mistake, { tasks }: Course): Task {
  const task = tasks.find(({ id }) => id === mistake.taskId);
  if (task) return task;
  const ids = listOf(
    tasks.map(({ id }) => id),
    "or",
  );
  throw new Fault(`A known mistake goes in a folder named after its task: ${ids}. Move it, or delete it.`, {
    file: mistake.file,
  });
}

/** Reads `seed.txt` and `hidden.json`, which make the cases that students do not have. */
export function readSecrets(folders: CourseFolders, { tasks }: Course): CourseSecrets {
  const seed = readTextIfPresent(join(folders.solutions, "seed.txt"))?.trim();
  if (!seed) {
    const file = shownPath(folders, folders.solutions, "seed.txt");
    throw new Fault(
      "The private seed is missing. Create this file with any text that students cannot guess.",
      { file },
    );
  }
  const place = { file: shownPath(folders, folders.solutions, "hidden.json") };
  const form = 'Its form is { "task": { "check name": [[input, answer], ...] } }.';
  let examples: CourseSecrets["examples"];
  const text = readTextIfPresent(join(folders.solutions, "hidden.json"))?.trimEnd() || "{}";
  try {
    examples = JSON.parse(text);
  } catch (error) {
    const [, position] = /at position (\d+)/.exec(messageOf(error)) ?? [];
    const line = position ? text.slice(0, Number(position)).split("\n").length : undefined;
    throw new Fault(`This is not JSON: ${messageOf(error)}. ${form}`, { ...place, line });
  }
  if (!isRecord(examples) || !Object.values(examples).every(isRecord))
    throw new Fault(`The examples are not under a task and a check. ${form}`, place);
  for (const [id, byCheck] of Object.entries(examples)) {
    const checks = tasks.find((task) => task.id === id)?.checks.map(({ name }) => name);
    if (!checks) throw new Fault(`There is no task "${id}". ${form}`, place);
    for (const [name, pairs] of Object.entries(byCheck)) {
      if (!checks.includes(name)) {
        throw new Fault(
          `"${id}" has no check "${name}". It has ${listOf(checks.map((check) => `"${check}"`))}.`,
          place,
        );
      }
      if (!Array.isArray(pairs) || !pairs.every((pair) => Array.isArray(pair) && pair.length === 2)) {
        throw new Fault(`Each example under "${name}" must be a pair. ${form}`, place);
      }
    }
  }
  return { seed, examples };
}

function isRecord(value: unknown): boolean {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
