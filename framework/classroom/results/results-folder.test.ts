import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith } from "../../e2e/command.ts";
import { ResultsFolder, refuseOthersWork } from "./results-folder.ts";

test("new results replace the earlier ones and a killed run's draft, and nothing else", () => {
  const dir = folderWith({
    "index.html": "",
    "canvas.csv": "",
    "students/gone.html": "",
    "roster.csv": "mine",
    ".unfinished-99999999/index.html": "",
  });
  const folder = new ResultsFolder(dir);
  folder.write("students/ada.html", "new");
  expect(readdirSync(join(dir, "students"))).toEqual(["gone.html"]);
  folder.publish(["canvas.csv"]);
  folder.close();
  expect(readdirSync(dir, { recursive: true }).sort()).toEqual([
    "index.html",
    "roster.csv",
    "students",
    join("students", "ada.html"),
  ]);
});

test.each(["index.html", "similar.csv", "grades.csv", "students/ada/src/a.ts", "students/list.json"])(
  "somebody's own %s survives",
  (path) => {
    const dir = folderWith({ [path]: "mine" });
    expect(() => refuseOthersWork(dir, [])).toThrow(/did not write/);
    expect(readFileSync(join(dir, path), "utf8")).toBe("mine");
  },
);
