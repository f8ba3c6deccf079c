import { Marked } from "marked";

function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** For text that is not to be trusted: nothing in it runs or is fetched. */
export const markdown = new Marked({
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
