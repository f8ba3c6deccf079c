import { clip, count } from "../base/words.ts";
import { indent, type Look, printable, spaced } from "./look.ts";
import { outputLines, problemLines, sessionLines } from "./problem-text.ts";
import type { Step, Trace } from "./report.ts";

/** The start of a run that does not end shows why as well as all of it would. */
const MAX_TRUNCATED_ROWS = 60;
const MAX_CODE_WIDTH = 80;
const MAX_VALUE_WIDTH = 48;

/** A trace as a table: each line that ran, and what it changed. */
export function renderTrace(trace: Trace, look: Look): string {
  const { call, truncated, returned, expected, printed, problem } = trace;
  const steps = truncated ? trace.steps.slice(0, MAX_TRUNCATED_ROWS) : trace.steps;
  const ending = problem
    ? problemLines({ ...problem, call: undefined }, look)
    : problemLines({ code: "wrong-answer", message: "", expected, actual: returned }, look);
  const paragraphs = [
    call
      ? printable(call)
          .split("\n")
          .map((line) => look.paint.bold(line))
      : [],
    indent(tableLines({ ...trace, steps }, look)),
    truncated && steps.length > 0
      ? [`  The run goes on, but the trace ends here, after ${count(steps.length, "step")}.`]
      : [],
    problem ? indent(ending) : ending,
    trace.session && !problem?.session ? indent(sessionLines(trace.session, look)) : [],
    printed === undefined ? [] : indent(outputLines({ text: printed }, "Your code printed:", look)),
  ];
  return `${spaced(paragraphs).join("\n")}\n`;
}

function tableLines({ steps, sources }: Trace, { paint }: Look): string[] {
  if (steps.length === 0) return [];
  const linesOf = new Map(Object.entries(sources).map(([file, text]) => [file, text.split("\n")]));
  const changes = changesOf(steps);
  const rows = steps.map(({ file, line, depth }, index) => ({
    place: linesOf.size > 1 ? `${file.replace(/^.*\//, "")}:${line}` : `${line}`,
    code: clip(
      "  ".repeat(Math.min(depth, 6)) +
        printable(linesOf.get(file)?.[line - 1] ?? "")
          .trim()
          .replaceAll("\t", " "),
      MAX_CODE_WIDTH,
    ),
    effect: printable(changes[index] ?? ""),
  }));
  const head = { place: "line", code: "code", effect: "what happens" };
  const [placeWidth, codeWidth] = (["place", "code"] as const).map((key) =>
    Math.max(...[head, ...rows].map((row) => row[key].length)),
  );
  const start = ({ place, code }: typeof head): string =>
    `${place.padStart(placeWidth ?? 0)}  ${code.padEnd(codeWidth ?? 0)}  `;
  return [
    paint.dim(start(head) + head.effect),
    ...rows.map((row) => (start(row) + paint.cyan(row.effect)).trimEnd()),
  ];
}

/** Each call has variables of its own, so a step is compared with the last one at its depth. */
function changesOf(steps: readonly Step[]): string[] {
  const frames: Step["variables"][] = [];
  return steps.map(({ depth, variables, result }) => {
    const before = frames[depth] ?? frames[depth - 1] ?? {};
    frames.length = depth;
    frames[depth] = variables;
    const changed = Object.entries(variables).filter(([name, value]) => before[name] !== value);
    const assignments = changed.map(([name, value]) => `${name} = ${clip(value, MAX_VALUE_WIDTH)}`);
    return [...assignments, ...(result === undefined ? [] : [`gives ${clip(result, MAX_VALUE_WIDTH)}`])].join(
      ", ",
    );
  });
}
