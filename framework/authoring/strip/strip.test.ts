import fc from "fast-check";
import { expect, test } from "vitest";
import { TypedFiles } from "../../analysis/project.ts";
import { typeErrors } from "../../analysis/type-errors.ts";
import { stripFile } from "./strip.ts";

const typed = new TypedFiles();
const GIVEN = { "src/types.ts": "export interface Shape { area(): number }" };
const HELPER = {
  "src/helper.ts":
    "export const secret = 4242; export interface Secret {} export class SecretBase { size(): number { return 4242; } }",
};

function strip(code: string): string {
  return stripFile(typed.use({ ...GIVEN, ...HELPER, "src/a.ts": code }).file("src/a.ts"), [
    "src/a.ts",
    "src/types.ts",
  ]);
}

function expectSafe(stub: string) {
  expect(stub).not.toMatch(/secret|4242/i);
  expect(typeErrors(typed.use({ ...GIVEN, "src/a.ts": stub }), "src/a.ts")).toEqual([]);
  expect(strip(stub)).toBe(stub);
}

const CASES: [solution: string, kept: string][] = [
  [
    "/** Doc. */\nexport function a(n: number /* secret */): number { /* secret */ return 4242; } // secret",
    "/** Doc. */\nexport function a(n: number): number {",
  ],
  [
    "const secret1 = 4242; function secret2() {} export const b = (n: number) => n + secret1;",
    "export const b = (n: number): number => {",
  ],
  [
    "export const c: (n: number) => number = function (n) { return 4242; };",
    "export const c: (n: number) => number = function (n) {",
  ],
  [
    "export function d(n = 4242, { k = 4242 }: { k?: number } = {}): void {}",
    "d(n?: number, { k }: { k?: number } = undefined as never): void",
  ],
  [
    "export function e(x: string): string;\nexport function e(x: number): number;\nexport function e(x: unknown) { return x ?? 4242; }",
    "export function e(x: number): number;\n",
  ],
  [
    "export async function f<T extends object>(x: T) { return [x]; }",
    "export async function f<T extends object>(x: T): Promise<T[]> {",
  ],
  ["export function* g(): Generator<number> { yield 4242; }", "export function* g(): Generator<number> {"],
  [
    "export const LIMIT = 4242, NAMES: string[] = ['secret'];",
    "export const LIMIT: number = undefined as never;",
  ],
  [
    "type Id = number; // secret\ntype SecretType = 4242; export function h(id: Id) { return id === 4242; }",
    "type Id = number;",
  ],
  ["function i(): 'a' | 'b' { return 'a'; } export { i as j };", "export { i as j };"],
  [
    'import { secret } from "./helper"; import type { Shape } from "./types"; export const k = (s: Shape) => secret;',
    'import type { Shape } from "./types";',
  ],
  [
    "export class L<T> { static count = 4242; name = 'secret'; private secretA = 1; #secretB = 2; protected secretC() {} constructor(private item: T, public size = 4242) {} get top(): T { return this.item; } run = () => 4242; }",
    "constructor(item: T, public size?: number) {",
  ],
  [
    'import { SecretBase } from "./helper"; export class M extends SecretBase { private constructor() { super(); } }',
    "export class M {\n  size(): number {",
  ],
  ["export class N extends Error { constructor() { super('secret'); } }", "export class N extends Error {"],
  [
    "export default function (n: number) { return n + 4242; }",
    "export default function (n: number): number {",
  ],
];

test.each(CASES)("%s", (solution, kept) => {
  const stub = strip(solution);
  expect(stub).toContain(kept);
  expectSafe(stub);
});

test("any mix of them gives a stub that compiles and keeps nothing of a body", () => {
  const property = fc.property(fc.shuffledSubarray(CASES, { minLength: 2 }), (cases) =>
    expectSafe(strip(cases.map(([solution]) => solution).join("\n"))),
  );
  fc.assert(property, { seed: 1, numRuns: 15 });
});

test.each([
  ["export const TABLE = { secret: 1 };", /would show/],
  ["export const CODES = [4242] as const;", /would show/],
  ["export namespace N { export const a = 1; }", /namespace/],
  ['export { secret } from "./helper";', /do not get/],
  ['import type { Secret } from "./helper"; export function f(s: Secret): void {}', /do not get/],
  ["export default 4242;", /a name and a type/],
  ["export const [a, b] = [1, 2];", /by itself/],
])("%s is refused at its line", (solution, reason) => {
  expect(() => strip(`\n\n${solution}`)).toThrow(
    expect.objectContaining({ place: { file: "src/a.ts", line: 3 }, reason: expect.stringMatching(reason) }),
  );
});

test("a comment at the head of the file is no doc comment", () => {
  expectSafe(strip("/** Secret: staff only. */\n\nexport function a(): number { return 4242; }"));
});

test("a private enum does not ship through an inferred type", () => {
  const code =
    'enum Word { A = "secret", B = "4242" }\nexport const a = (on: boolean) => (on ? Word.A : Word.B);';
  expect(() => strip(code)).toThrow(/would show what the solution holds/);
});
