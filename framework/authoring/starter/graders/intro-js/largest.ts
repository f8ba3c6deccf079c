import { defineTask } from "mazegrade";

/** What the student's file exports. */
interface Code {
  largest(numbers: number[]): number;
}

const run = ({ largest }: Code, numbers: number[]): number => largest(numbers);

export default defineTask<Code>({ file: "largest.js", title: "The heaviest crate" })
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
