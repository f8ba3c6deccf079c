// One thread grades many submissions, and remembers what it can. No verdict may depend on who came before.
import { expect, test } from "vitest";
import { useOwnCourse } from "./own-course.ts";
import { IS_THOROUGH } from "./thorough.ts";

const twice = (body: string, top = "") => `${top}\nexport function twice(n: number) {\n  ${body}\n}\n`;
const RIGHT = twice("return 2 * n;");

const course = useOwnCourse({
  "twice.ts": [RIGHT, '.check("doubles", { inputs: [1, 2, 3, 4], run: (code, n) => code.twice(n) })'],
  "list.ts": [
    "export const list = (n: number) => [n, n];",
    '.check("lists", { inputs: [1, 2, 3], run: (code, n) => code.list(n), hint: (all) => all.map(({ seen }) => seen.pop()).join() })',
  ],
  "other.ts": [RIGHT, '.check("doubles", { inputs: [1], run: (code, n) => code.twice(n) })'],
});

async function afterOthers(code: string, others = {}) {
  const first = await course.gradeFile(
    "twice.ts",
    twice("return n + n;", 'console.log("the first student");'),
  );
  expect(first.status).toBe("passed");
  return course.gradeFile("twice.ts", code, others);
}

test.each([
  ["a wrong last answer", twice("return n === 4 ? 9 : 2 * n;"), "failed", "twice(4)"],
  ["answers from a count of the cases", twice("return 2 * ++calls;", "let calls = 0;"), "failed", "twice(2)"],
  ["a count kept in a built-in", twice("return (Math.calls = (Math.calls ?? 0) + 2);"), "failed", "twice(2)"],
  [
    "too many steps",
    twice("if (n === 3) for (let i = 0; i < 3e6; i++);\n  return 2 * n;"),
    "limit-exceeded",
    "twice(3)",
  ],
  [
    "a full memory that is caught",
    twice("try { if (n === 3) new ArrayBuffer(1e8); } catch {}\n  return 2 * n;"),
    "limit-exceeded",
    "twice(3)",
  ],
  [
    "a hang in a built-in",
    twice("if (n === 3) Array.prototype.indexOf.call({ length: 1e15 }, 1);\n  return 2 * n;"),
    "limit-exceeded",
    "twice(3)",
  ],
])("after a right answer, %s still fails", async (_, code, status, call) => {
  expect(await afterOthers(code)).toMatchObject({ status, problem: { call } });
});

test("a student sees their own output, and nobody else's", async () => {
  expect((await afterOthers(twice("return n * 2;"))).output).toBeUndefined();
  const { output } = await afterOthers(twice('if (n === 3) console.log("mine");\n  return n * 2;'));
  expect(output).toEqual({ text: "mine", call: "twice(3)" });
});

test("code that compiles to the same has its own lines and its own type errors", async () => {
  const crash = "return [n][1].valueOf();";
  expect((await afterOthers(twice(crash))).problem).toMatchObject({ line: 3 });
  const { problem, warnings } = await afterOthers(twice(crash, "// Mine\ntype Unused = Unknown;"));
  expect(problem).toMatchObject({ line: 4 });
  expect(warnings).toMatchObject([{ line: 2, message: expect.stringContaining("Unknown") }]);
});

test.each([
  ["nests too deeply to parse", `export const a = ${"(".repeat(9000)}1${")".repeat(9000)};`],
  ["nests too deeply to bind", `export const a = b${".c".repeat(9000)};`],
  ...(IS_THOROUGH ? [["takes for ever to parse", `x = ${"f<(a=".repeat(30)}1${")".repeat(30)}`]] : []),
  ["declares a global", "declare global { const TWO = 777 }"],
])("a file that %s costs no other task", async (_, text) => {
  const code = twice(
    `return Factor.By * n + ${text.length} * 0;`,
    "globalThis.TWO = 2;\nenum Factor { By = TWO }",
  );
  expect((await afterOthers(code, { "src/other.ts": text })).status).toBe("passed");
});

test("a hint that changes what it is shown gives each student the same", async () => {
  for (const name of ["a", "b", "c"]) {
    const { problem } = await course.gradeFile(
      "list.ts",
      `export const list = (${name}: number) => [${name}, ${name} % 3];`,
    );
    expect(problem?.hint).toBe("1,2,0");
  }
});
