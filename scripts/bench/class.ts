// A made-up class for the lab course. The programs are model-written: right ones, and the usual mistakes.
import { join } from "node:path";
import { writeContents } from "../../framework/authoring/distribution/place.ts";
import { seededRandom } from "../../framework/course/random.ts";

interface Attempts {
  signature: string;
  right: string[];
  wrong: string[];
}

const SHARE_RIGHT = 0.8;

const LOGINS = '{ user1: "volvo", user2: "chevrolet", user3: "audi", user4: "bmw", user5: "lada" }';

const neighbours = (from: string, to: string): string => `let found = 0;
  for (let row = 1; row < $.length - 1; row++) {
    const column = $[row].indexOf("x");
    if (column < 0) continue;
    for (const near of $.slice(${from}, ${to})) {
      found += near.slice(column - 1, column + 2).filter((cell) => cell === "w").length;
    }
  }
  return found;`;

/** `$` stands for a parameter, which each student names differently. */
const ATTEMPTS: Record<string, Attempts> = {
  verifyPassword: {
    signature: "($: number): boolean",
    right: ["return $ === 1234;", "if ($ == 1234) {\n    return true;\n  }\n  return false;"],
    wrong: ["return $ >= 1234;", 'return String($).includes("1234");'],
  },
  verifyPasswordLab: {
    signature: "($: string, password: string): boolean",
    right: [`const logins: Record<string, string> = ${LOGINS};\n  return logins[$] === password;`],
    wrong: [`const logins = ${LOGINS};\n  return $ in logins && Object.values(logins).includes(password);`],
  },
  encrypt: {
    signature: "($: string): string",
    right: [
      'return [...$].map((c) => (c === "z" ? "a" : String.fromCharCode(c.charCodeAt(0) + 1))).join("");',
      'let text = "";\n  for (const c of $) text += String.fromCharCode(((c.charCodeAt(0) - 96) % 26) + 97);\n  return text;',
    ],
    wrong: [
      'return [...$].map((c) => String.fromCharCode(c.charCodeAt(0) + 1)).join("");',
      'let text = "";\n  for (let i = 0; i <= $.length; i++) text += String.fromCharCode($[i].charCodeAt(0) + 1);\n  return text;',
    ],
  },
  generateSequence: {
    signature: "($: number): number[]",
    right: ["return [2, 3, 4, 5].map((factor) => ($ > 0 ? $ * factor : -1));"],
    wrong: [
      "return [1, 2, 3, 4].map((factor) => ($ > 0 ? $ * factor : -1));",
      "if ($ < 0) return [-1, -1, -1, -1];\n  return [$ * 2, $ * 3, $ * 4, $ * 5];",
    ],
  },
  countCharacters: {
    signature: "($: string[][]): number",
    right: [neighbours("row - 1", "row + 2")],
    wrong: [neighbours("row - 1", "row + 1")],
  },
};

/** One student's files. No two students have a file in common, so no cache can answer for another. */
export function workOf(student: number, shareRight = SHARE_RIGHT): Record<string, string> {
  const random = seededRandom(`student ${student}`);
  const files = Object.entries(ATTEMPTS).map(([task, { signature, right, wrong }]) => {
    const body = random.pick(random.chance(shareRight) ? right : wrong);
    return [
      `src/${task}.ts`,
      `export function ${task}${signature} {\n  ${body}\n}\n`.replaceAll("$", `input${student}`),
    ];
  });
  return Object.fromEntries(files);
}

/** Gives each student's folder. */
export function writeClass(dir: string, size: number): string[] {
  return Array.from({ length: size }, (_, student) => {
    const folder = join(dir, `student${student}`);
    writeContents(folder, workOf(student));
    return folder;
  });
}
