import type { Item } from "./tree.ts";

/** Whose an item at the top of a download is, by its name. */
export interface Label {
  id: string;
  name?: string;
  site?: "Canvas" | "Moodle";
  markedLate?: boolean;
  /** The name that the student gave it. Empty for a folder that only holds their work. */
  file: string;
  /** Canvas numbers its files in the order in which they arrived. */
  order?: number;
}

const CANVAS_FILE = String.raw`(?:(?<order>\d+)_(?<file>.+)|(?<entry>(?:text|link)\.html))$`;
const CANVAS = new RegExp(String.raw`^(?<name>.*?)(?<late>_LATE|_late)?_(?<id>\d+)_${CANVAS_FILE}`, "s");
const CANVAS_ANONYMOUS = new RegExp(`^(?<late>LATE_)?anon_(?<id>[A-Za-z0-9]+)_${CANVAS_FILE}`, "s");
const MOODLE = /^(?<name>.*?)_(?<id>\d+)_assignsubmission_[a-z]+(?:_(?<file>.*))?$/s;

export function isFromSite(item: Item): boolean {
  return (moodleLabel(item) ?? canvasLabel(item)) !== undefined;
}

/** A label for each item that is somebody's. */
export function labelsOf(items: readonly Item[]): (Label | undefined)[] {
  const canvas = items.map(canvasLabel);
  // `ada_2027_1_lab.zip` and `bo_2027_1_lab.zip` look like Canvas's, but there one id never has two names.
  const names = new Map(canvas.map((label) => [label?.id, label?.name]));
  const shared = new Set(
    canvas.filter((label) => label?.name !== names.get(label?.id)).map((label) => label?.id),
  );
  // So do `lab_1_48213_ada.zip` and `lab_1_48214_bo.zip`, but a class is not one name with many archives.
  const whole = canvas.filter((label, at) => label && plainLabel(items[at] as Item));
  const isPrefix =
    whole.length > 1 && new Set(canvas.filter(Boolean).map((label) => label?.name ?? label?.id)).size === 1;
  const own = canvas.map((label) => (isPrefix || shared.has(label?.id) ? undefined : label));
  const moodle = items.map(moodleLabel);
  // A student can name a file so that it fits both. The site that most of the download fits is the one.
  const isCanvas = own.filter(Boolean).length > moodle.filter(Boolean).length;
  const [first, second] = isCanvas ? [own, moodle] : [moodle, own];
  return items.map((item, at) => first[at] ?? second[at] ?? plainLabel(item));
}

function canvasLabel(item: Item): Label | undefined {
  const { id, name, late, order, file, entry } =
    (CANVAS_ANONYMOUS.exec(item.name) ?? CANVAS.exec(item.name))?.groups ?? {};
  if (id === undefined) return undefined;
  return {
    id,
    name,
    site: "Canvas",
    markedLate: !!late,
    file: file ?? entry ?? "",
    order: Number(order ?? 0),
  };
}

function moodleLabel(item: Item): Label | undefined {
  const { id, name, file = "" } = MOODLE.exec(item.name)?.groups ?? {};
  return id === undefined ? undefined : { id, name, site: "Moodle", file };
}

function plainLabel(item: Item): Label | undefined {
  const { name } = item;
  if ("list" in item) return { id: name, file: "" };
  if (name.includes("/")) return undefined;
  // An archive of a kind that is not read is still somebody's work, and they must not go unlisted.
  const id = name.replace(/\.(zip|rar|7z|tar|tgz|tar\.\w+)$/i, "");
  return id !== name || "refusal" in item ? { id, file: name } : undefined;
}
