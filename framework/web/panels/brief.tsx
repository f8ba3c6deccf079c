import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { markdown } from "../../report/markdown.ts";

/** The text defines a link for each of its images: see `standalone`. */
function render(text: string): string {
  const tokens = markdown.lexer(text);
  markdown.walkTokens(tokens, (token) => {
    if (token.type === "image")
      token.href = tokens.links[`image:${encodeURIComponent(token.href)}`.toLowerCase()]?.href ?? token.href;
  });
  return markdown.parser(tokens);
}

export function Brief({ text }: { text: string }): JSX.Element {
  const html = useMemo(() => render(text), [text]);

  return <div class="brief" dangerouslySetInnerHTML={{ __html: html }} />;
}
