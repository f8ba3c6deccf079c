import type { Outcome } from "../authoring/check/outcome.ts";
import { indent, printable } from "../report/look.ts";
import { print, terminalLook } from "./terminal.ts";

/** Prints one claim about a course, and under it what speaks against it. */
export function printOutcome({ claim, faults, warnings = [] }: Outcome): void {
  const { paint, unicode } = terminalLook();
  const mark =
    faults.length === 0 ? paint.green(unicode ? "✔" : "ok    ") : paint.red(unicode ? "✘ not so:" : "FAILED");
  const details = [
    ...faults.map(({ message }) => printable(message)),
    ...warnings.map(({ message }) => `${paint.yellow("warning:")} ${printable(message)}`),
  ];
  print(
    indent([
      `${mark} ${claim}`,
      ...indent(
        details.flatMap((text) => text.split("\n")),
        "    ",
      ),
    ]).join("\n"),
  );
}
