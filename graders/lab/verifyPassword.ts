import { defineTask } from "mazegrade";
import type * as Code from "../../solutions/lab/src/verifyPassword.ts";

const run = ({ verifyPassword }: typeof Code, password: number): boolean => verifyPassword(password);

// Every check has the right code too, so that refusing everything earns nothing.
const RIGHT = [1234, true] as const;

function orderings(digits: string): string[] {
  if (digits.length < 2) return [digits];
  return [...digits].flatMap((first) => orderings(digits.replace(first, "")).map((rest) => first + rest));
}

const oneDigitChanged = [1000, 100, 10, 1].flatMap((place) => [1234 - place, 1234 + place, 1234 + 5 * place]);

export default defineTask<typeof Code>({
  file: "verifyPassword.ts",
  title: "Door with a password",
  device: { kind: "keypad" },
})
  .check("tells the code from other numbers", {
    examples: [RIGHT, [0, false], [1111, false]],
    inputs: [1, 42, 999, 1000, 5678, 9999, -1],
    generate: (random) => random.int(0, 9999),
    count: 5,
    run,
  })
  .check("refuses codes that are nearly right", {
    examples: [RIGHT, [1235, false]],
    inputs: [...oneDigitChanged, ...orderings("1234").map(Number)],
    generate: (random) => random.int(1100, 1399),
    count: 5,
    run,
  })
  .check("refuses codes that are longer, shorter or negative", {
    examples: [RIGHT, [123, false], [-1234, false]],
    inputs: [12, 34, 234, 11234, 12340, 12345, 912349, 12341234, 2468, 617],
    generate: (random) => Number(random.shuffle(["1234", random.int(1, 999)]).join("")),
    count: 5,
    run,
  })
  .check("answers each try by itself", {
    inputs: [
      [1234, 1234],
      [1234, 1111],
      [1, 2, 3, 4, 5, 1234],
    ],
    generate: (random, size) => random.shuffle([1234, ...random.array(size, () => random.int(0, 9999))]),
    count: 10,
    *run(code, tries: number[]) {
      for (const password of tries) yield run(code, password);
    },
  });
