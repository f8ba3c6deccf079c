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
    image: ({ text }) => escaped(text),
  },
});

export function Brief({ text }: { text: string }): JSX.Element {
  const html = useMemo(() => markdown.parse(text, { async: false }), [text]);

  return <div class="brief" dangerouslySetInnerHTML={{ __html: html }} />;
}
