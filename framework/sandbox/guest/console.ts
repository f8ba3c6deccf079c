import { MAX_KEPT_OUTPUT, MAX_PRINTS } from "../limits.ts";
import { show } from "../show.ts";
import { ask } from "./host.ts";

const PRINTERS = ["log", "info", "warn", "error", "debug", "trace", "dir", "group", "groupCollapsed"];
const SILENT = ["groupEnd", "clear", "time", "timeEnd", "timeLog", "countReset"];

let prints = 0;
let kept = 0;

export function resetConsole(): void {
  prints = kept = 0;
}

function printer(format: (values: unknown[]) => string, ending = "\n"): (...values: unknown[]) => void {
  return (...values) => {
    if (++prints > MAX_PRINTS) ask(["flood"]);
    // Past what can be shown, a print is only counted, so that chatty right code stays fast.
    if (kept > MAX_KEPT_OUTPUT) return;
    const text = safely(format, values).slice(0, MAX_KEPT_OUTPUT + 1) + ending;
    kept += text.length;
    ask(["print", text]);
  };
}

/** Prints a text as it is, with no line break after it. */
export const write = printer((values) => String(values[0]), "");

export function installConsole(): void {
  const log = printer(formatLine);
  const counts = new Map<string, number>();
  const console = {
    ...Object.fromEntries(PRINTERS.map((name) => [name, log])),
    ...Object.fromEntries(SILENT.map((name) => [name, () => undefined])),
    table: printer(formatTable),
    assert: (holds: unknown, ...values: unknown[]) =>
      holds ? undefined : log("Assertion failed", ...values),
    count(label = "default"): void {
      counts.set(label, (counts.get(label) ?? 0) + 1);
      log(`${label}: ${counts.get(label)}`);
    },
  };
  Object.assign(globalThis, { console });
}

/** Printing never makes a right answer fail. */
function safely(format: (values: unknown[]) => string, values: unknown[]): string {
  try {
    return format(values);
  } catch {
    return "(a value that cannot be printed)";
  }
}

function asText(value: unknown): string {
  return typeof value === "string" ? value : show(value, { width: 72 });
}

function formatLine(values: unknown[]): string {
  if (typeof values[0] === "string" && values.length > 1) {
    values[0] = values[0].replace(/%[sdifoO]/g, (mark) =>
      values.length > 1 ? asText(values.splice(1, 1)[0]) : mark,
    );
  }
  return values.map(asText).join(" ");
}

function formatTable(values: unknown[]): string {
  const data = values[0];
  if (typeof data !== "object" || data === null) return formatLine(values);
  const records = Object.entries(data)
    .slice(0, 50)
    .map(([index, row]: [string, unknown]) => {
      const cells = (typeof row === "object" && row !== null ? row : { value: row }) as Record<
        string,
        unknown
      >;
      return { index, cells };
    });
  const columns = [...new Set(records.flatMap(({ cells }) => Object.keys(cells)))].slice(0, 30);
  const rows = [
    ["(index)", ...columns],
    ...records.map(({ index, cells }) => [
      index,
      ...columns.map((key) => (key in cells ? show(cells[key]) : "")),
    ]),
  ];
  const widths = ["", ...columns].map((_, at) => Math.max(...rows.map((row) => row[at]?.length ?? 0)));
  return rows
    .map((row) =>
      row
        .map((cell, at) => cell.padEnd(widths[at] ?? 0))
        .join("  ")
        .trimEnd(),
    )
    .join("\n");
}
