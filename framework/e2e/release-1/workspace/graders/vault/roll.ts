import { defineTask, varies } from "mazegrade";
import type * as Code from "../../solutions/vault/src/roll.ts";

export default defineTask<typeof Code>({
  file: "roll.ts",
  title: "Roll the die",
  points: 10,
  extra: true,
  row: "extra",
  device: { kind: "form", example: "roll(6)" },
}).check("rolls differently", {
  examples: [[6, true]],
  run: (code, _: number, { restart, random }) =>
    varies(() => {
      restart();
      return code.roll(random.int(6, 6));
    }, 0.5),
});
