import { defineTask } from "mazegrade";
import type * as Code from "../../solutions/lab/src/encrypt.ts";

const run = ({ encrypt }: typeof Code, password: string): string => encrypt(password);

const A_TO_Y = "abcdefghijklmnopqrstuvwxy";

export default defineTask<typeof Code>({
  file: "encrypt.ts",
  title: "Encrypt the password",
  device: { kind: "cipher", example: "abcl" },
})
  .check("moves each letter forward", {
    examples: [["abcl", "bcdm"]],
    inputs: [...A_TO_Y, "ac", "ca", "ab", "ba", A_TO_Y],
    generate: (random) => random.word(4, A_TO_Y),
    count: 5,
    run,
  })
  .check("turns z into a", {
    examples: [
      ["z", "a"],
      ["zoo", "app"],
    ],
    inputs: ["zz", "az", "za", "yz", "zy", "zmm", "mzm", "mmz", "pizza", "zigzag"],
    generate: (random, size) => random.shuffle([...random.word(size), "z"]).join(""),
    count: 10,
    run,
  })
  .check("handles words of any length", {
    examples: [["", ""]],
    inputs: ["aa", "aba", "hello", "mississippi", A_TO_Y.repeat(12)],
    generate: (random, size) => random.word(size * 2, A_TO_Y),
    run,
  })
  .check("encrypts each password by itself", {
    inputs: [
      ["a", "a"],
      ["z", "cat", "", "dog"],
    ],
    generate: (random) => random.array(2, () => random.word(4, A_TO_Y)),
    count: 2,
    *run(code, passwords: string[]) {
      for (const password of passwords) yield run(code, password);
    },
  });
