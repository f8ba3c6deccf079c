import type { ComponentChild } from "preact";

const KEYWORDS =
  "break|case|catch|class|const|continue|default|do|else|export|extends|for|from|function|if|import|in|let|new|of|return|switch|this|throw|try|typeof|var|while";
const TOKEN = new RegExp(
  [
    String.raw`(?<comment>//.*|/\*[^]*?\*/)`,
    String.raw`(?<text>"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')`,
    String.raw`\b(?<keyword>${KEYWORDS})\b`,
    String.raw`\b(?<value>\d+|true|false|null|undefined)\b`,
    String.raw`\w+|\s+|[^]`,
  ].join("|"),
  "g",
);

/** The lines of a source file, coloured well enough to read. It never changes the text. */
export function highlight(source: string): ComponentChild[][] {
  const lines: ComponentChild[][] = [[]];
  for (const { 0: token, groups = {} } of source.matchAll(TOKEN)) {
    const kind = Object.keys(groups).find((name) => groups[name] !== undefined);
    token.split("\n").forEach((part, index) => {
      if (index > 0) lines.push([]);
      lines.at(-1)?.push(kind ? <span data-token={kind}>{part}</span> : part);
    });
  }
  return lines;
}
