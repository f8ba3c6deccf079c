import type { Claim } from "../authoring/check/claim.ts";
import { indent, printable } from "../report/look.ts";
import { print, terminalLook } from "./terminal.ts";

/** Prints one claim about a course, and under it what speaks against it. */
export function printClaim({ claim, faults, isInDoubt, warnings = [] }: Claim): void {
  const { paint, unicode } = terminalLook();
  const passed = isInDoubt ? paint.yellow(unicode ? "!" : "look  ") : paint.green(unicode ? "✔" : "ok    ");
  const mark = faults.length === 0 ? passed : paint.red(unicode ? "✘ not so:" : "FAILED");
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
