import { defineTask, type Objection } from "mazegrade";
import type * as Code from "../../solutions/labyrinth/src/bindKey.ts";
import type { Action } from "../../solutions/labyrinth/src/types.ts";
import { WAYS } from "./judging/cells.ts";
import { choices } from "./judging/lists.ts";

const DEEDS: Action[] = ["attack", "take", "drink", "search", "stairs", "wait", "new game"];
const ACTIONS: Action[] = [...WAYS, ...DEEDS];
const FREE = [..."ABCDEFGIJKMNOPQRSTUVWXYZ0123456789"].map((key) => (key < "A" ? "Digit" : "Key") + key);
const RESERVED = ["KeyH", "KeyL", "Tab", "Enter", "Escape", "F5"];

type Answer = Action | null;

const everyKey = {
  exhaustive: true,
  *run({ bindKey }: typeof Code, codes: string[]): Generator<Answer> {
    for (const code of codes) yield bindKey(code);
  },
};

function unbound(answers: Answer[], wanted: readonly Action[]): Objection | undefined {
  const at = answers.findIndex((action) => action !== null && !ACTIONS.includes(action));
  if (at >= 0) return { message: `The answer must be null, or else ${choices(ACTIONS)}.`, at };
  const missing = wanted.filter((action) => !answers.includes(action));
  if (missing.length === 0) return undefined;
  return {
    message: `This key was tried, and so was every other free letter and digit. None gives ${choices(missing)}.`,
    at: 0,
  };
}

function usurped(answers: Answer[]): Objection | undefined {
  const at = answers.slice(0, RESERVED.length).findIndex((action) => action !== null);
  return at < 0 ? undefined : { message: "The page needs this key for itself.", expected: "null", at };
}

export default defineTask<typeof Code>({
  file: "bindKey.ts",
  title: "Bind the keys",
  points: 3,
  extra: true,
  row: "extra",
  device: { kind: "form", example: 'bindKey("KeyW")' },
})
  .check("has a key for each direction", {
    ...everyKey,
    inputs: [FREE],
    judge: (answers) => unbound(answers, WAYS),
  })
  .check("has a key for each other action", {
    ...everyKey,
    inputs: [FREE],
    judge: (answers) => unbound(answers, DEEDS),
  })
  .check("leaves the page's own keys alone", {
    ...everyKey,
    inputs: [[...RESERVED, ...FREE]],
    // Binding no key at all would leave them alone too.
    judge: (answers) => usurped(answers) ?? unbound(answers, WAYS),
  });
