import { realpathSync, statSync } from "node:fs";
import { parse } from "node:path";
import { Fault } from "../../base/fault.ts";
import { clip } from "../../base/words.ts";
import { isFromSite, type Label, labelsOf } from "./lms-names.ts";
import { bytesAt, type Item, isZipName, listFolder, listZip, whyUnreadable } from "./tree.ts";

/** All that one student handed in, not yet read. */
export interface HandIn
  extends Pick<Label, "id" | "name" | "site" | "markedLate" | "time" | "order" | "replyPrefix"> {
  /** How many older attempts were passed over. */
  earlierAttempts?: number;
  /** The newest first, where that is known. */
  items: Item[];
}

export interface Download {
  handIns: HandIn[];
  /** What is in it that is nobody's. */
  strays: string[];
}

const EXPECTED =
  "Name a folder or zip with a folder or zip for each student, or a download from Canvas, Moodle, Blackboard or Brightspace.";

/** @param except a real path to leave out, in case the results are written inside the download. */
export function openDownload(path: string, except?: string, knownIds?: ReadonlySet<string>): Download {
  const items = unwrapped(topOf(path, except), parse(path).name);
  if (items.some((item) => item.name === "src" && "list" in item && item.list().some(isCode)))
    throw new Fault(`${path} is one student's work, which mazegrade grade is for. ${EXPECTED}`);
  const labels = labelsOf(items, knownIds);
  const labelled = items.map((item, index) => ({ item, label: labels[index] }));
  labelled.sort(
    (a, b) => (b.label?.order ?? 0) - (a.label?.order ?? 0) || (a.item.name < b.item.name ? -1 : 1),
  );
  const handIns = new Map<string, HandIn>();
  const strays: string[] = [];
  const attempts = new Set<string>();
  const hasIndex = labels.some((label) => label?.site === "Brightspace");
  for (const { item, label } of labelled) {
    if (!label) {
      if (!(hasIndex && item.name === "index.html")) strays.push(clip(item.name, 80));
      continue;
    }
    const { id, name, site, markedLate, file, time, order, replyPrefix, isReceipt } = label;
    const handIn = handIns.get(id) ?? { id, name, site, time, order, replyPrefix, items: [] };
    handIn.markedLate ||= markedLate;
    if (time === handIn.time && !isReceipt) handIn.items.push({ ...item, name: file });
    if (time !== handIn.time && !attempts.has(`${id} ${time}`))
      handIn.earlierAttempts = (handIn.earlierAttempts ?? 0) + 1;
    attempts.add(`${id} ${time}`);
    handIns.set(id, handIn);
  }
  if (handIns.size === 0) throw new Fault(`There are no submissions in ${path}. ${EXPECTED}`);
  return { handIns: [...handIns.values()], strays };
}

function topOf(path: string, except?: string): Item[] {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new Fault(`There is no ${path}. ${EXPECTED}`);
  try {
    return stats.isDirectory() ? listFolder(realpathSync(path), except) : listZip(bytesAt(path));
  } catch (error) {
    throw new Fault(`${path} cannot be read. ${whyUnreadable(error)} Download it again. ${EXPECTED}`);
  }
}

/** Zipping a folder puts that folder round the class. It is told from a class of one by what it holds. */
function unwrapped(items: Item[], outerName: string): Item[] {
  const [only, ...others] = items.filter(isSomebodys);
  if (!only || others.length > 0 || !("list" in only) || isFromSite(only)) return items;
  const inner = only.list();
  const isProject = inner.some((item) => item.name === "src" || (isCode(item) && !isFromSite(item)));
  const isClass = inner.some(isFromSite) || inner.filter(isSomebodys).length > 1 || only.name === outerName;
  if (isProject || !isClass) return items;
  return [...unwrapped(inner, only.name), ...items.filter((item) => item !== only)];
}

function isSomebodys(item: Item): boolean {
  return "list" in item || isZipName(item.name) || isFromSite(item);
}

function isCode(item: Item): boolean {
  return !("list" in item) && /\.[jt]s$/i.test(item.name);
}
