import { defineTask } from "mazegrade";
import type * as Code from "../../solutions/lab/src/generateSequence.ts";

const run = ({ generateSequence }: typeof Code, n: number): number[] => generateSequence(n);

export default defineTask<typeof Code>({
  file: "generateSequence.ts",
  title: "Access sequence",
  device: { kind: "printer", name: "Visitor-code printer", label: "Visitor number", example: 3 },
})
  .check("gives the next four multiples", {
    examples: [
      [3, [6, 9, 12, 15]],
      [17, [34, 51, 68, 85]],
    ],
    inputs: [2, 4, 5, 6, 7, 8, 9, 10],
    generate: (random, size) => random.int(11, 10 + size * 4),
    count: 10,
    run,
  })
  .check("gives four times -1 for zero or less", {
    examples: [
      [0, [-1, -1, -1, -1]],
      [1, [2, 3, 4, 5]],
    ],
    inputs: [-1, -2, -3, -17, -1000],
    generate: (random, size) => -random.int(1, size * 50),
    count: 5,
    run,
  })
  // Small enough that counting up to each multiple, a slow but right way, stays far inside the limits.
  .check("works for large numbers", {
    inputs: [100, 999, 1000, 12_345],
    generate: (random, size) => random.int(100, size * 250),
    count: 6,
    run,
  })
  .check("makes each sequence by itself", {
    inputs: [
      [2, 3],
      [3, 3],
      [0, 5, -2, 4],
    ],
    generate: (random) => random.array(3, () => random.int(11, 500)),
    count: 2,
    *run(code, numbers: number[]) {
      for (const n of numbers) yield run(code, n);
    },
  });
