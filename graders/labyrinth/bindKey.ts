import { defineTask } from "mazegrade";
import type * as Code from "../../solutions/labyrinth/src/bindKey.ts";
import type { Action } from "../../solutions/labyrinth/src/types.ts";
import { WAYS } from "./judging/cells.ts";
import { choices } from "./judging/lists.ts";

const DEEDS: Action[] = ["attack", "take", "drink", "search", "stairs", "wait", "new game"];
const ACTIONS: Action[] = [...WAYS, ...DEEDS];
const FREE = [..."ABCDEFGIJKMNOPQRSTUVWXYZ0123456789"].map((key) => (key < "A" ? "Digit" : "Key") + key);
const RESERVED = ["KeyH", "KeyL", "Tab", "Enter", "Escape", "F5"];

type Answers = [code: string, action: Action | null][];

const run = ({ bindKey }: typeof Code, codes: string[]): Answers =>
  codes.map((code) => [code, bindKey(code)]);

function unbound(answers: Answers, wanted: readonly Action[]): string | undefined {
  const odd = answers.find(([, action]) => action !== null && !ACTIONS.includes(action));
  if (odd) return `bindKey("${odd[0]}") must give null, or else ${choices(ACTIONS)}.`;
  const missing = wanted.filter(
    (action) => !answers.some(([code, bound]) => bound === action && FREE.includes(code)),
  );
  return missing.length > 0 ? `No free letter or digit key gives ${choices(missing)}.` : undefined;
}

function usurped(answers: Answers): string | undefined {
  const [code] = answers.find(([key, action]) => RESERVED.includes(key) && action !== null) ?? [];
  return code && `The page needs that key for itself, so bindKey("${code}") must give null.`;
}

/** Every key is tried, which is too many calls to read: the message names the one that matters. */
const briefly = (message: string | undefined): { message: string; actual: string } | undefined =>
  message === undefined ? undefined : { message, actual: "(one answer for each key)" };

export default defineTask<typeof Code>({
  file: "bindKey.ts",
  title: "Bind the keys",
  points: 3,
  extra: true,
  row: "extra",
  device: { kind: "form", example: 'bindKey("KeyW")' },
})
  .check("has a key for each direction", {
    inputs: [FREE],
    run,
    judge: (answers) => briefly(unbound(answers, WAYS)),
  })
  .check("has a key for each other action", {
    inputs: [FREE],
    run,
    judge: (answers) => briefly(unbound(answers, DEEDS)),
  })
  .check("leaves the page's own keys alone", {
    inputs: [[...FREE, ...RESERVED]],
    run,
    judge: (answers) => briefly(usurped(answers) ?? unbound(answers, WAYS)),
  });
