import { faultAt, linesOf, oneOf, type Span, slice, splitSetting } from "../../base/lines.ts";

export interface Story {
  welcome: string;
  ending: string;
}

const HEADER = /^\s*\[\s*[a-z]+\s*\]$/i;
/** Outside the map, where "#" is no wall, it starts a comment too. */
const HASH_COMMENT = /^\s*#(?!\s*=\s*\w)/;

export const DEFAULT_STORY: Story = {
  welcome: "Every door here runs on your code. Make them all work, and the exit opens.",
  ending: "The last lock lets go, and you walk out into the daylight. Your code opened every door.",
};

/** Sorts a scene's lines under their headers, without comments. With no `[map]`, the map comes first. */
export function readSections<Name extends string>(
  text: string,
  file: string,
  others: readonly Name[],
): Record<Name | "map", Span[]> {
  const names = ["map" as const, ...others];
  const sections = Object.fromEntries(names.map((name) => [name, [] as Span[]])) as Record<
    Name | "map",
    Span[]
  >;
  const lines = linesOf(text, file).map(withoutComment);
  let current: Name | "map" | undefined = lines.some((line) => /^\s*\[\s*map\s*\]$/i.test(line.text))
    ? undefined
    : "map";
  for (const line of lines) {
    if (line.text === "" || (current !== "map" && HASH_COMMENT.test(line.text))) continue;
    if (HEADER.test(line.text)) {
      current = oneOf(slice(line, line.text.indexOf("[") + 1, -1), names, "a section of a scene");
    } else if (current) sections[current].push(line);
    else throw faultAt(line, "This line is in no section. Move it under [map], or start it with //.");
  }
  return sections;
}

function withoutComment(line: Span): Span {
  const comment = [...line.text.matchAll(/"[^"]*"|(?<!:)\/\//g)].find(([found]) => found === "//");
  return comment ? { ...line, text: line.text.slice(0, comment.index).trimEnd() } : line;
}

export function readStory<Part extends string>(
  lines: readonly Span[],
  defaults: Record<Part, string>,
): Record<Part, string> {
  const story = { ...defaults };
  for (const line of lines) {
    const { key, value } = splitSetting(line, "ending = You are free.");
    story[oneOf(key, Object.keys(defaults) as Part[], "a part of the story")] = value.text;
  }
  return story;
}
