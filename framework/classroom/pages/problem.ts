import { formatPlace } from "../../base/fault.ts";
import { clip } from "../../base/words.ts";
import { factsOf, remarkOn } from "../../report/example.ts";
import { drawPicture } from "../../report/picture.ts";
import type { Status } from "../../report/problem-codes.ts";
import type { Note, Picture, Problem, SessionLine } from "../../report/report.ts";
import { type Content, type Html, html } from "./html.ts";

const MAX_VALUE_CHARACTERS = 1500;

const TONES = { before: "", expected: "good", returned: "bad", after: "bad" };

export function toneOf(status: Status): string {
  if (status === "passed") return "good";
  if (status === "not-started" || status === "missing") return "muted";
  return status === "grader-error" ? "warn" : "bad";
}

export function problemHtml(problem: Problem): Html {
  const { message, call, session, picture, hint, file, line, source } = problem;
  const value = (label: string, text: string | undefined, tone = ""): Content =>
    text !== undefined &&
    html`<dt>${label}</dt><dd><pre class="${tone}">${clip(text, MAX_VALUE_CHARACTERS)}</pre></dd>`;
  const example = [
    value("call", call),
    session && html`<dt>session</dt><dd><pre>${session.map(sessionLineHtml)}</pre></dd>`,
    ...factsOf(problem).map(
      ({ label, text }) => !(picture && label === "returned") && value(label, text, TONES[label]),
    ),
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

function sessionLineHtml(line: SessionLine): Html {
  const remark = remarkOn(line);
  const text = line.wrong ? html`<mark>${line.text}</mark>` : line.text;
  return html`${text}<b>${line.typed}</b>${remark && html`<span class="muted">   (${remark})</span>`}${"\n"}`;
}

function pictureHtml(picture: Picture): Html {
  const cells = drawPicture(picture, (cell, isMark) => (isMark ? html`<mark>${cell}</mark>` : cell));
  const legend = picture.marks.map(({ symbol, label }) => html`${"\n"}<mark>${symbol}</mark> ${label}`);
  return html`<pre class="block picture">${cells.map((row) => [row, "\n"])}${legend}</pre>`;
}
