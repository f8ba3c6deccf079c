import { count } from "../base/words.ts";
import { indent, type Look, printable, spaced } from "./look.ts";
import { outputLines, problemLines } from "./problem-text.ts";
import type { Problem } from "./report.ts";

/** One file of a student's own tests, as it ran. */
export interface TestFileReport {
  file: string;
  tests: TestReport[];
  printed?: string;
}

export interface TestReport {
  /** Empty for a failure of the file as a whole. */
  name: string;
  status: "passed" | "failed" | "skipped";
  problem?: Problem;
}

export function renderTests(files: readonly TestFileReport[], look: Look): string {
  const { paint, unicode } = look;
  const marks = {
    passed: paint.green(unicode ? "✔" : "pass"),
    failed: paint.red(unicode ? "✘" : "FAIL"),
    skipped: paint.dim(unicode ? "○" : "skip"),
  };
  const testLines = ({ name, status, problem }: TestReport): string[] => [
    `${marks[status]} ${printable(name || "the file itself")}`,
    ...(problem ? ["", ...indent(problemLines(problem, look), "    "), ""] : []),
  ];
  const paragraphs = files.map(({ file, tests, printed }) => [
    paint.bold(printable(file)),
    ...indent(tests.flatMap(testLines)),
    ...(printed ? indent(outputLines({ text: printed }, "Printed:", look)) : []),
  ]);
  const tests = files.flatMap((file) => file.tests);
  const tally = Object.keys(marks).flatMap((status) => {
    const { length } = tests.filter((test) => test.status === status);
    return length > 0 ? [`${length} ${status}`] : [];
  });
  return `${spaced([...paragraphs, [paint.bold(`${count(tests.length, "test")}: ${tally.join(", ")}.`)]]).join("\n")}\n`;
}
