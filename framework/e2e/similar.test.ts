import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { MarkingSession } from "../marking/session.ts";
import { gradebookIn, RIGHT, rowsIn, tinyCourse, under } from "./classroom-kit.ts";
import { folderWith } from "./command.ts";

/** Model-written, with no sight of the comparison. "=== id: about" starts a submission, and "--- path" a file. */
const CLASS = readFileSync(join(import.meta.dirname, "similar-class.txt"), "utf8")
  .split(/^=== /m)
  .slice(1)
  .map((entry) => {
    const [head, ...files] = entry.split(/^--- /m);
    const [, id, original] = /^(\w+): (?:copy of (\w+))?/.exec(head!)!;
    return {
      id: id!,
      original,
      files: Object.fromEntries(files.map((file) => /^(.*)\n([\s\S]*)/.exec(file)!.slice(1))),
    };
  });

test("planted copies are found, and neither the template nor what everybody writes is evidence", async () => {
  // Two students keep a long file that was handed out, and a hundred write the same lines.
  const given = {
    "src/given.ts": CLASS[1]!.files["src/generateMaze.ts"].replaceAll("const ", "const _ = 1n, "),
  };
  const alike = Array.from({ length: 100 }, (_, at) => ({
    id: `t${at}`,
    files: at < 2 ? { "src/kept.ts": given["src/given.ts"] } : {},
  }));
  const dir = folderWith({
    ...tinyCourse(),
    ...under("student-template/tiny", given),
    ...Object.assign(
      {},
      ...[...CLASS, ...alike].map(({ id, files }) => under(`class/${id}`, { ...RIGHT, ...files })),
    ),
  });
  const { grades, text } = await gradebookIn(dir);
  const pairs = rowsIn(join(dir, "out", "similar.csv")).map(({ student, other }) => `${student} ${other}`);
  const planted = CLASS.flatMap(({ id, original }) => (original ? `${original} ${id}` : []));
  expect(planted).toEqual(expect.arrayContaining(pairs));
  // The two copies that were rewritten line by line are missed.
  expect(pairs).toEqual(expect.arrayContaining(["s07 s13", "s04 s14", "s03 s16", "s10 s17"]));
  expect(new Set(Object.values(grades).map(({ score }) => score))).toEqual(new Set(["100"]));
  expect(text("index.html")).toMatch(/id="similar">.*s07.*s13/s);
  const { view } = new MarkingSession(join(dir, "out"), () => {}).open({ team: "s13" });
  expect(view).toMatchObject({
    isFlagged: true,
    notes: [{ text: expect.stringContaining("like that of s07") }],
  });
});
