import { Marked } from "marked";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";

function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

const markdown = new Marked({
  // Raw HTML is never recognised, so it comes out as the text that it is.
  tokenizer: { html: () => undefined, tag: () => undefined },
  renderer: {
    heading({ tokens }) {
      return `<h4>${this.parser.parseInline(tokens)}</h4>`;
    },
    link({ href, tokens }) {
      const text = this.parser.parseInline(tokens);
      return /^https?:\/\//i.test(href)
        ? `<a href="${escaped(href)}" target="_blank" rel="noreferrer">${text}</a>`
        : text;
    },
    // In an img, an SVG runs no script and loads nothing.
    image: ({ href, text }) =>
      href.startsWith("data:image/") ? `<img src="${escaped(href)}" alt="${escaped(text)}">` : escaped(text),
  },
});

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
