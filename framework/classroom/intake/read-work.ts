import { posix } from "node:path";
import { Fault } from "../../base/fault.ts";
import { clip, count, listOf } from "../../base/words.ts";
import { isTeamFile } from "../../grading/rubric/team.ts";
import { isStub } from "../../workspace/locate.ts";
import {
  type Candidate,
  MAX_SOURCE_BYTES,
  type Submission,
  submissionOf,
} from "../../workspace/source-files.ts";
import { type Copy, copiesIn, type Expected, isVersionOf, knownAs } from "./arrange.ts";
import type { HandIn } from "./download.ts";
import { MAX_CODE_BYTES, overLimit } from "./limits.ts";
import { type Item, whyUnreadable } from "./tree.ts";
import { unpack } from "./unpack.ts";

/** A student's code, if there is any to grade, and what the teacher should know about how it came. */
export interface Work {
  submission?: Submission;
  remarks: string[];
  /** Every file of it, not yet read. */
  found: Candidate[];
}

/** A copy, read, with the student's own text for each task that they have worked on in it. */
interface Version extends Submission, Omit<Copy, "files"> {
  work: Map<string, string>;
}

const MAX_REMARKS = 5;

export function readWork({ items, site }: Pick<HandIn, "items" | "site">, expected: Expected): Work {
  const remarks = new Set<string>();
  try {
    const found = unpack(site === "Canvas" ? withOwnNames(items, expected) : items);
    for (const file of found) if ("refusal" in file) remarks.add(notRead(file.path, file.refusal));
    const versions = readVersions(found, expected, remarks);
    const submission = merged(versions, expected, remarks);
    if (submission && Object.keys(submission.files).length > 0)
      return { submission, remarks: brief(remarks), found };
    const names = found.slice(0, 5).map(({ path }) => clip(path, 80));
    if (remarks.size === 0)
      remarks.add(found.length > 0 ? `No code was found, only ${listOf(names)}.` : "It is empty.");
    return { remarks: brief(remarks), found };
  } catch (error) {
    return { remarks: [whyUnreadable(error)], found: [] };
  }
}

function notRead(path: string, reason: string): string {
  return `${clip(path, 200) || "The folder"} was not read. ${reason}`;
}

function brief(remarks: Set<string>): string[] {
  const more = remarks.size - MAX_REMARKS;
  return [...[...remarks].slice(0, MAX_REMARKS), ...(more > 0 ? [`And ${more} more like these.`] : [])];
}

/** Canvas numbers a file that is handed in again. The newest gets its name back, and the others go. */
function withOwnNames(items: readonly Item[], { taskPaths, given }: Expected): Item[] {
  const known = [...taskPaths, ...Object.keys(given)];
  const named = new Map<string, Item>();
  for (const item of items) {
    const bare = item.name.replace(/-\d+(?=(\.test)?\.\w+$)/, "");
    const isOwn = known.some((path) => posix.basename(path) === item.name) || !knownAs(bare, known);
    const name = isOwn ? item.name.replace(/\.test(-\d+)/, "$1.test") : bare;
    if (!named.has(name)) named.set(name, { ...item, name });
  }
  return [...named.values()];
}

function readVersions(found: Candidate[], expected: Expected, remarks: Set<string>): Version[] {
  const copies = copiesIn(found, expected);
  const bytes = copies
    .flatMap(({ files }) => files)
    .reduce((sum, file) => sum + ("size" in file && file.size <= MAX_SOURCE_BYTES ? file.size : 0), 0);
  if (bytes > MAX_CODE_BYTES) throw new Fault(`Its code has ${overLimit(bytes, MAX_CODE_BYTES)}.`);
  return copies.map(({ place, distance, files: candidates }) => {
    const { files, refused } = submissionOf(candidates.map(opened));
    const unread = candidates.filter((file) => "read" in file && refused[file.path]).map(({ path }) => path);
    for (const reason of new Set(unread.map((path) => refused[path] ?? ""))) {
      const [first = "", ...others] = unread.filter((path) => refused[path] === reason);
      remarks.add(
        notRead(first, reason) +
          (others.length > 0 ? ` The same goes for ${count(others.length, "other file")}.` : ""),
      );
    }
    const work = new Map<string, string>();
    for (const task of expected.taskPaths) {
      for (const [path, text] of Object.entries(files))
        if (!isStub(path, text, expected.given[task]) && isVersionOf(task, path)) work.set(task, text);
    }
    return { place, distance, files, refused, work };
  });
}

/** Reads a file now, so that a zip's own words say what is wrong with it. */
function opened(file: Candidate): Candidate {
  if ("refusal" in file || file.size > MAX_SOURCE_BYTES) return file;
  try {
    const contents = file.read();
    return { ...file, read: () => contents };
  } catch (error) {
    return { path: file.path, refusal: whyUnreadable(error) };
  }
}

/** The nearest version with any work counts, or of several the one with the most. The others only fill its gaps. */
function merged(versions: Version[], { given }: Expected, remarks: Set<string>): Submission | undefined {
  const isEmpty = ({ work }: Version): number => Number(work.size === 0);
  const [main, ...others] = versions.sort(
    (a, b) => isEmpty(a) - isEmpty(b) || a.distance - b.distance || b.work.size - a.work.size,
  );
  if (!main) return undefined;
  const files = { ...main.files };
  const where = ({ place }: Version): string => (place ? clip(place, 100) : "the top of the submission");
  const isTest = (path: string): boolean => path.startsWith("test/");
  const isOwn = (path: string): boolean => files[path] !== undefined && files[path] !== given[path];
  for (const other of others) {
    const gaps = [...other.work.keys()].filter((task) => !main.work.has(task));
    const rivals = [...other.work].filter(([task, text]) => (main.work.get(task) ?? text) !== text);
    const lacksTests = !Object.keys(files).filter(isTest).some(isOwn);
    for (const [path, text] of Object.entries(other.files)) {
      const task = [...other.work.keys()].find((wanted) => isVersionOf(wanted, path));
      const isWanted = isTest(path) ? lacksTests : gaps.length > 0 && !isOwn(path);
      if (task ? gaps.includes(task) : isWanted) files[path] = text;
    }
    for (const path of Object.keys(other.files).filter(isTeamFile))
      if (!isOwn(path)) files[path] = other.files[path] ?? "";
    for (const task of gaps) main.work.set(task, other.work.get(task) ?? "");
    if (rivals.length === 0) continue;
    const names = listOf(rivals.map(([task]) => posix.basename(task)));
    remarks.add(
      `Two versions of ${names} were handed in. That in ${where(main)} was graded, not that in ${where(other)}.`,
    );
  }
  return { files, refused: main.refused };
}
