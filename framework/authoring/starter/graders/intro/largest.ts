import { defineTask } from "mazegrade";
import type * as Code from "../../solutions/intro/src/largest.ts";

const run = ({ largest }: typeof Code, numbers: number[]): number => largest(numbers);

export default defineTask<typeof Code>({ file: "largest.ts", title: "The heaviest crate" })
  .check("finds the largest wherever it is", {
    examples: [
      [[3, 9, 4], 9],
      [[7], 7],
    ],
    generate: (random, size) => random.array(size, () => random.int(0, 99)),
    run,
  })
  .check("works below zero", {
    examples: [[[-5, -2], -2]],
    generate: (random, size) => random.array(size, () => random.int(-99, -1)),
    run,
  });
