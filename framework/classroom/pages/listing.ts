import { count } from "../../base/words.ts";
import { type Content, type Html, html } from "./html.ts";

export interface Listing {
  path: string;
  text: string;
  /** How many lines to show. */
  room: number;
  /** Lines count from 1. */
  classOf(line: number): string | false;
  /** What stands below a line. Line 0 is above the first. */
  below?(line: number): Content;
}

export function listingHtml({ path, text, room, classOf, below }: Listing): Html {
  const lines = text.trimEnd().split("\n");
  const shown = lines.slice(0, room).map((source, at) => {
    const kind = classOf(at + 1);
    return html`<span data-line="${at + 1}"${kind && html` class="${kind}"`}>${source}</span>${below?.(at + 1)}`;
  });
  const cut = lines.length - shown.length;
  return html`<h3><code>${path}</code></h3>
    <pre class="listing">${below?.(0)}${shown}${cut > 0 && html`<span>... and ${count(cut, "more line")}</span>`}</pre>`;
}
