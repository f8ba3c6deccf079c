import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { readContents } from "../authoring/distribution/contents.ts";
import { libPath } from "../platform/node/lib-path.ts";
import {
  double,
  gradebookIn,
  gradesIn,
  RIGHT,
  rowsIn,
  scoresOf,
  tinyCourse,
  under,
  zipOf,
} from "./classroom-kit.ts";
import { folderWith, mazegrade } from "./command.ts";

const COURSE = tinyCourse({ late: { deadline: "2027-04-11 23:59", timezone: "Europe/Berlin" } });
const WRONG = { ...RIGHT, "src/double.ts": double("return n + 2;") };

const flat = (prefix: string, files: Record<string, string>) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [`class/${prefix}${path.slice(4)}`, text]));
const namesInZip = (dir: string) =>
  Object.keys(unzipSync(readFileSync(join(dir, "out", "feedback.zip")))).sort();

const MOODLE = {
  English: {
    header:
      "Identifier,Full name,Status,Group,Grade,Maximum Grade,Last modified (submission),Last modified (grade),Feedback comments",
    who: "Participant ",
    extension: "Submitted for grading - Extension granted until: Sunday, 9 May 2027, 11:59 PM",
    draft: "Draft (not submitted)",
    late: "Monday, 3 May 2027, 9:00 AM",
  },
  German: {
    header:
      "ID,Vollständiger Name,Status,Gruppe,Bewertung,Bestwertung,Zuletzt geändert （Abgabe）,Zuletzt geändert (Bewertung),Feedback als Kommentar",
    who: "Teilnehmer/in",
    extension: "Zur Bewertung abgegeben - Verlängertes Abgabeende bis: Sonntag, 9. Mai 2027, 23:59",
    draft: "Entwurf (nicht abgegeben)",
    late: "Montag, 3. Mai 2027, 09:00",
  },
};

test.each([
  ["English", []],
  ["German", ["--roster", "sheet.csv"]],
] as const)("Moodle's groups, extensions and comments, in %s", async (language, flags) => {
  const { header, who, extension, draft, late } = MOODLE[language];
  const people = [
    [5, "Ada Okafor", extension, "Group 1"],
    [6, "José Núñez", "-", "Ｇroup 1"],
    [7, "Cy Ray", draft, "Group 2"],
    [8, "Di Wu", "-", "Group 3"],
  ];
  const dir = folderWith({
    ...COURSE,
    ...under("class/Group 1_7_assignsubmission_file", RIGHT),
    ...under("class/Group 2_5_assignsubmission_file", WRONG),
    "sheet.csv": [
      header,
      ...people.map(
        ([id, name, status, group]) => `${who}${id},${name},"${status}",${group},,15,"${late}",-,`,
      ),
    ].join("\n"),
    "out/marks.csv": 'student,comment\n5,"Schön, aber ""<b>""\nfehlt"\n',
  });
  const { grades, text } = await gradebookIn(dir, "--fill", "sheet.csv", ...flags);
  expect(scoresOf(grades)).toEqual({ 5: "100", 6: "100", 7: "0", 8: "" });
  expect(grades[7]).toMatchObject({ raw: "50", "days late": "22", notes: expect.stringContaining("draft") });
  expect(text("students/6.html")).toContain("the work of Ada Okafor and José Núñez");
  const comment = 'Score: 100 of 100. Schön, aber "&lt;b&gt;"<br>fehlt';
  expect(
    rowsIn(join(dir, "out", "sheet.csv"))
      .map((row) => Object.values(row))
      .map((cells) => [cells[4], cells[8]]),
  ).toEqual([
    ["15", comment],
    ["15", comment],
    ["0", expect.stringContaining("Score: 0")],
    ["", ""],
  ]);
  expect(namesInZip(dir)).toEqual(
    people
      .slice(0, 3)
      .map(([id, name]) => `${name}_${id}_assignsubmission_file/feedback.html`)
      .sort(),
  );
});

test("a Canvas group's work goes to those whom its team.txt names", async () => {
  const sheet = (...grades: string[]) =>
    `Student,ID,Section,Tiny (7)\nPoints Possible,,,100\n"Li, Bo",1,A,${grades[0]}\n"Okafor, Ada",48213,A,${grades[1]}\n"Ray, Cy",48214,A,${grades[2]}\n"Wu, Di",48215,A,N/A\n"Student, Test",9,A,\n`;
  const dir = folderWith({
    ...COURSE,
    ...flat("team_1_48213_9917342_", {
      ...RIGHT,
      "src/team.txt": "Ada Okafor\n- Cy Ray (he wrote the tests)\n",
    }),
    ...flat("wudi_48215_9917350_", WRONG),
    "sheet.csv": sheet("", "", ""),
  });
  const { grades, text, said } = await gradebookIn(dir, "--fill", "sheet.csv");
  expect(scoresOf(grades)).toEqual({ 1: "", 48213: "100", 48214: "100", 48215: "50" });
  expect(text("sheet.csv")).toBe(sheet("", "100", "100"));
  expect(said).toContain("(N/A), and would ignore a grade: 48215");
  expect(namesInZip(dir)).toEqual(["team_1_48213_9917342_feedback.html", "wudi_48215_9917350_feedback.html"]);
});

test("Blackboard: the latest attempt counts, at the time in its name", async () => {
  const sheet = (ada: string, bo: string) =>
    Buffer.from(
      `\ufeff"Last Name"\t"First Name"\t"Username"\t"Student ID"\t"Total [Total Pts: up to 30 Score] |1"\t"Lab_4 [Total Pts: 10 Score] |660463"\r\n"Okafor"\t"Ada"\t"a_okafor"\t"1"\t""\t"${ada}"\r\n"Li"\t"Bo"\t"bli"\t"2"\t""\t"${bo}"\r\n`,
      "utf16le",
    );
  const dir = folderWith({
    ...COURSE,
    ...flat("Lab_4_a_okafor_attempt_2027-04-10-09-00-00_", WRONG),
    ...flat("Lab_4_a_okafor_attempt_2027-04-12-00-00-01_", RIGHT),
    "class/Lab_4_a_okafor_attempt_2027-04-12-00-00-01.txt": "Name: Ada Okafor",
    ...flat("Lab_4_bli_attempt_2027-04-11-23-58-00_", WRONG),
    "gc.xls": sheet("", ""),
  });
  const { grades, text } = await gradebookIn(dir, "--fill", "gc.xls");
  expect(scoresOf(grades)).toEqual({ a_okafor: "97", bli: "50" });
  expect(text("students/a_okafor.html")).not.toContain("Your write-up");
  expect(readFileSync(join(dir, "out", "gc.xls"))).toEqual(sheet("9.7", "5"));
});

test("Brightspace: work is matched by name, and a name that two share is flagged", async () => {
  const sheet = (ada: string) =>
    `OrgDefinedId,Last Name,First Name,Lab 4 Points Grade <Numeric MaxPoints:10 Weight:5>,End-of-Line Indicator\n#10002,Example,Ada,${ada},#\n#2,Li,Bo,,#\n#3,Li,Bo,,#\n`;
  const dir = folderWith({
    ...COURSE,
    ...under("class/10001-500001 - Ada Example - Apr 11, 2027 1022 AM", WRONG),
    ...under("class/10001-500001 - Ada Example - Apr 12, 2027 922 PM", RIGHT),
    ...flat("10002-500001 - Bo Li - Apr 11, 2027 1205 AM - ", RIGHT),
    "class/index.html": "",
    "sheet.csv": sheet(""),
  });
  const { grades, text, said } = await gradebookIn(dir, "--fill", "sheet.csv");
  expect(grades[10001]).toMatchObject({ name: "Ada Example", "days late": "1", score: "97" });
  expect(grades[10002]!.notes).toContain("more than one, has the name Bo Li");
  expect(text("sheet.csv")).toBe(sheet("9.7"));
  expect(said).not.toContain("Not read");
});

test.each([
  [["Group 1", "Default group"], { 5: "100", 6: "50" }],
  [["Group 1", "Default group", "Default group"], { 5: "100", 6: "", 7: "", "Default group": "50" }],
])(
  "the work of Moodle's default group goes to its member, if it has only one: %s",
  async (groups, scores) => {
    const rows = groups.map(
      (group, at) => `Participant ${5 + at},${["Ada", "Bo", "Cy"][at]},-,${group},,100,-,-,`,
    );
    const dir = folderWith({
      ...tinyCourse(),
      ...under("class/Group 1_7_assignsubmission_file", RIGHT),
      ...under("class/Default group_assignsubmission_file", WRONG),
      "sheet.csv": [MOODLE.English.header, ...rows].join("\n"),
    });
    const { grades, said } = await gradebookIn(dir, "--fill", "sheet.csv");
    expect(scoresOf(grades)).toEqual(scores);
    expect(said.includes("Check who this is (1): Default group")).toBe(groups.length > 2);
  },
);

test("a Canvas download of the lab fills the gradebook, and never guesses the days late", async () => {
  const sources = libPath("..", "solutions", "lab", "src");
  const solution = readContents(sources, readdirSync(sources));
  const loose = Object.entries(solution).map(([name, bytes], at) => [
    `okaforada_LATE_48213_99${at}_${name.replace(".", "-1.")}`,
    bytes,
  ]);
  const sheet = (ada: string, bo: string) =>
    `Student,ID,SIS User ID,SIS Login ID,Section,Quiz (7),Maze (7731)\n    Points Possible,,,,,5.00,100.00\n"Okafor, Ada",48213,,ada,A,4.00,${ada}\n"Li, Bo",7,,bo,A,,${bo}\n`;
  const dir = folderWith({
    "submissions.zip": zipOf({
      ...Object.fromEntries(loose),
      "libo_7_1001_work.zip": zipOf({ "encrypt.ts": solution["encrypt.ts"]! }),
    }),
    "canvas.csv": sheet("", "12"),
  });
  const flags = [
    "--course",
    "lab",
    "--fill",
    "canvas.csv",
    "--column",
    "Maze",
    "--due",
    "2027-04-11 23:59-07:00",
  ];
  expect((await mazegrade(dir, "gradebook", "submissions.zip", "--out", "out", ...flags)).stdout).toContain(
    "upload this to Canvas",
  );
  expect(readFileSync(join(dir, "out", "canvas.csv"), "utf8")).toBe(sheet("100", "20"));
  expect(readFileSync(join(dir, "canvas.csv"), "utf8")).toBe(sheet("", "12"));
  const ada = gradesIn(join(dir, "out"))["48213"]!;
  expect(ada).toMatchObject({ name: "Okafor, Ada", "days late": "", penalty: "", score: "100" });
  expect(ada.notes).toMatch(/^Marked late by Canvas, but no time/);
});
