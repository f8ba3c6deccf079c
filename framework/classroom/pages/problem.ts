import { formatPlace } from "../../base/fault.ts";
import { clip } from "../../base/words.ts";
import { drawPicture } from "../../report/picture.ts";
import type { Status } from "../../report/problem-codes.ts";
import type { Note, Picture, Problem } from "../../report/report.ts";
import { type Content, type Html, html } from "./html.ts";

const MAX_VALUE_CHARACTERS = 1500;

export function toneOf(status: Status): string {
  if (status === "passed") return "good";
  if (status === "not-started" || status === "missing") return "muted";
  return status === "grader-error" ? "warn" : "bad";
}

export function problemHtml(problem: Problem): Html {
  const { message, call, expected, actual, picture, hint, file, line, source } = problem;
  const value = (label: string, text: string | undefined, tone = ""): Content =>
    text !== undefined &&
    html`<dt>${label}</dt><dd><pre class="${tone}">${clip(text, MAX_VALUE_CHARACTERS)}</pre></dd>`;
  const example = [
    value("call", call),
    value("expected", expected, "good"),
    !picture && value("returned", actual, "bad"),
  ];
  return html`
    ${problem.code !== "wrong-answer" && html`<p>${message}</p>`}
    ${example.some(Boolean) && html`<dl class="example">${example}</dl>`}
    ${picture && pictureHtml(picture)}
    ${file && source !== undefined && html`<dl class="example">${value(formatPlace({ file, line }), source.trim())}</dl>`}
    ${hint && html`<p class="hint"><b>Hint:</b> ${hint}</p>`}`;
}

export function notesHtml(notes: readonly Note[]): Content {
  const items = notes.map(
    ({ file, line, message }) =>
      html`<li>${file && line && html`<code>${formatPlace({ file, line })}</code> `}${message}</li>`,
  );
  return notes.length > 0 && html`<ul>${items}</ul>`;
}

function pictureHtml(picture: Picture): Html {
  const cells = drawPicture(picture, (cell, isMark) => (isMark ? html`<mark>${cell}</mark>` : cell));
  const legend = picture.marks.map(({ symbol, label }) => html`${"\n"}<mark>${symbol}</mark> ${label}`);
  return html`<pre class="block picture">${cells.map((row) => [row, "\n"])}${legend}</pre>`;
}
