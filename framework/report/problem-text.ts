import { clip } from "../base/words.ts";
import { factsOf, remarkOn } from "./example.ts";
import { firstLines, indent, type Look, printable, spaced, wrap } from "./look.ts";
import { drawPicture } from "./picture.ts";
import type { Note, Output, Picture, Problem, SessionLine } from "./report.ts";

const MAX_CALL_LINES = 24;
const MAX_VALUE_LINES = 12;
const MAX_OUTPUT_LINES = 6;
const MAX_LINE_LENGTH = 100;
const MAX_REMARK_COLUMN = 50;

/** The call, what was expected and what came back, the line at fault, and the hint. */
export function problemLines(problem: Problem, look: Look): string[] {
  const { message, call, session, picture, hint } = problem;
  const { paint } = look;
  const colours = { before: paint.reset, expected: paint.green, returned: paint.red, after: paint.red };
  const facts = factsOf(problem)
    .filter(({ label }) => !picture || label !== "returned")
    .flatMap(({ label, text }) =>
      firstLines(text, MAX_VALUE_LINES).map(
        (line, at) => `  ${(at ? "" : label).padEnd(10)}${colours[label](line)}`,
      ),
    );
  const calls = call === undefined ? [] : withoutMiddle(call).map((line) => paint.bold(line));
  return spaced([
    ...(session ? [[...calls, ...sessionLines(session, look)], facts] : [[...calls, ...facts]]),
    problem.code === "wrong-answer" ? [] : wrap(message),
    picture ? pictureLines(picture, look) : [],
    sourceLines(problem, look),
    hint === undefined ? [] : wrap(`Hint: ${hint}`).map((line) => paint.cyan(line)),
  ]);
}

export function sessionLines(session: readonly SessionLine[], { paint }: Look): string[] {
  const widthOf = ({ text, typed = "" }: SessionLine): number => printable(text + typed).length;
  const width = Math.min(MAX_REMARK_COLUMN, Math.max(...session.map(widthOf)));
  return session.map((line) => {
    const [text, typed, remark] = [printable(line.text), printable(line.typed ?? ""), remarkOn(line)];
    const shown = line.wrong ? `${paint.red.bold(">")} ${paint.red(text)}` : `${paint.dim("|")} ${text}`;
    const gap = " ".repeat(Math.max(0, width - widthOf(line)) + 3);
    return shown + paint.bold(typed) + (remark ? paint.dim(`${gap}(${remark})`) : "");
  });
}

/** The end of a long series of calls is what went wrong, so the middle is left out. */
function withoutMiddle(call: string): string[] {
  const lines = printable(call).split("\n");
  const cut = lines.length - MAX_CALL_LINES;
  return cut > 1 ? lines.toSpliced(4, cut, `// ... ${cut} more lines`) : lines;
}

/** The student's line, with a caret under the column. */
function sourceLines({ line, column, source }: Note, { paint }: Look): string[] {
  if (line === undefined || source === undefined) return [];
  const from = Math.max(0, (column ?? 0) - MAX_LINE_LENGTH + 20);
  const shown = (text: string): string => printable(text).replaceAll("\t", "  ");
  const gutter = `${line} | `;
  const code = paint.dim(gutter) + clip(shown(source.slice(from)), MAX_LINE_LENGTH);
  if (column === undefined || column > source.length + 1) return [code];
  return [
    code,
    " ".repeat(gutter.length + shown(source.slice(from, column - 1)).length) + paint.red.bold("^"),
  ];
}

function pictureLines(picture: Picture, { paint }: Look): string[] {
  const cells = drawPicture(picture, (cell, isMark) => (isMark ? paint.red.bold(cell) : printable(cell)));
  return indent([
    ...cells.map((row) => row.join("")),
    ...picture.marks.map(({ symbol, label }) => `${paint.red.bold(symbol)} ${printable(label)}`),
  ]);
}

export function outputLines({ text }: Output, title: string, { paint }: Look): string[] {
  const lines = firstLines(text, MAX_OUTPUT_LINES).map(
    (line) => `${paint.dim("|")} ${clip(line, MAX_LINE_LENGTH)}`,
  );
  return [paint.dim(printable(title)), ...indent(lines)];
}
