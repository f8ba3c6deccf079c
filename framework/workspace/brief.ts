import { lexer, type Tokens } from "marked";

/** What stands under the heading that names a task, down to the next heading of the same rank. */
export function sectionOf(markdown: string, title: string): string {
  const tokens = lexer(markdown);
  const plain = (text: string): string => text.toLowerCase().replace(/[`*_]/g, "");
  const [heading] = tokens
    .filter(
      (token): token is Tokens.Heading =>
        token.type === "heading" && plain(token.text).includes(plain(title)),
    )
    // "Lists" is in "Sorted lists" too, and in the title of the whole brief.
    .sort((a, b) => Number(a.depth === 1) - Number(b.depth === 1) || a.text.length - b.text.length);
  if (!heading) return "";
  const rest = tokens.slice(tokens.indexOf(heading) + 1);
  const end = rest.findIndex((token) => token.type === "heading" && token.depth <= heading.depth);
  return rest
    .slice(0, end < 0 ? undefined : end)
    .map((token) => token.raw)
    .join("")
    .trim();
}
