// An exercise's own instructions, as a section of the course's brief.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { lexer, type Tokens } from "marked";
import { readTextIfPresent } from "../course-folders.ts";
import { type Exercise, stemOf } from "./find-exercises.ts";

const PARTS = [".docs/introduction.md", ".docs/instructions.md", ".docs/instructions.append.md"];
const NAMES = /^(readme|instructions?|description|task|exercise)\.(md|markdown|txt)$/i;
const IMAGE = /(!\[[^\]]*]\()((?!\w+:|\/)[^)\s]+\.(?:png|jpe?g|gif|webp|svg))/gi;

export interface Brief {
  text: string;
  /** By their path in the template. */
  images: Record<string, Uint8Array>;
}

/** @param isOnlyOneIn whether a folder holds no other exercise, so that its README is about this one. */
export function briefOf(
  { target, tests }: Exercise,
  id: string,
  isOnlyOneIn: (folder: string) => boolean,
): Brief {
  const near = [target, ...tests].map((path) => dirname(path));
  const folders = [
    ...near,
    ...near
      .filter((folder) => /^(src|lib|tests?|__tests__|spec)$/.test(basename(folder)))
      .map((folder) => dirname(folder)),
  ];
  const choices = folders.flatMap((folder) => [
    [join(folder, `${stemOf(target)}.md`)],
    ...(isOnlyOneIn(folder)
      ? [
          PARTS.map((name) => join(folder, name)),
          readdirSync(folder)
            .filter((name) => NAMES.test(name))
            .sort()
            .slice(0, 1)
            .map((name) => join(folder, name)),
        ]
      : []),
  ]);
  const paths = choices.map((group) => group.filter(isFile)).find(({ length }) => length > 0) ?? [];
  const images: Brief["images"] = {};
  const sections = paths.map((path) =>
    underHeading(readTextIfPresent(path) ?? "").replace(IMAGE, (whole, opening: string, address: string) => {
      const file = join(dirname(path), address);
      if (!isFile(file)) return whole;
      const copy = `images/${id}/${basename(file)}`;
      images[copy] = readFileSync(file);
      return opening + copy;
    }),
  );
  return { text: sections.join("\n\n"), images };
}

function isFile(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isFile() ?? false;
}

/** Without its title, and with its other headings below the task's. */
function underHeading(markdown: string): string {
  const tokens = lexer(markdown);
  const first = tokens.find(({ type }) => type !== "space");
  const body = tokens.map((token) => {
    if (token.type !== "heading") return token.raw;
    const { depth, text } = token as Tokens.Heading;
    return token === first && depth === 1
      ? ""
      : `${"#".repeat(Math.min(6, Math.max(3, depth + 1)))} ${text}\n\n`;
  });
  return body
    .join("")
    .replace(/\n{3,}/g, "\n\n")
    .trim();
}
