import { faultAt, oneOf, quoted, type Span, slice, splitSetting } from "../../../base/lines.ts";
import { DIRECTIONS, type Direction } from "../../shared/grid.ts";
import { COLOURS, DOOR_SYMBOLS, PROPS, type PropKind, REWARDS, type RewardKind } from "./catalogue.ts";

/** What a character of the map stands for. */
export type Meaning =
  | { is: "wall" | "window" | "floor" | "exit" | "reward" }
  | { is: "start"; facing?: Direction }
  | { is: "prop"; kind: PropKind }
  | { is: "sign"; text: string; colour: string }
  | { is: "door"; taskId?: string; colour?: string; sign?: string; reward?: RewardKind };

export type Legend = Map<string, Meaning>;

const PROP_KINDS = Object.keys(PROPS) as PropKind[];
const THINGS = ["wall", "window", "floor", "start", "door", "exit", "reward", "sign", ...PROP_KINDS] as const;
const OPTIONS: Record<string, readonly string[] | undefined> = {
  start: ["facing"],
  door: ["task", "colour", "sign", "reward"],
  sign: ["text", "colour"],
};
const OPTION = /\s*([^\s=]+)\s*=\s*(?:["“]([^"”]*)["”]|([^\s"“]+))/dy;

/** The built-in characters, with the lines of a `[legend]` laid over them. */
export function readLegend(lines: readonly Span[], taskIds: readonly string[]): Legend {
  const legend = builtInLegend(taskIds);
  const defined = new Map<string, number>();
  for (const line of lines) {
    const { key, value } = splitSetting(line, "p = plant");
    if ([...key.text].length !== 1) {
      throw faultAt(key, `${quoted(key)} is not one character. Start the line with the map's character.`);
    }
    const earlier = defined.get(key.text);
    if (earlier)
      throw faultAt(key, `${quoted(key)} is explained on line ${earlier} too. Keep one of the two.`);
    defined.set(key.text, key.line);
    legend.set(key.text, readMeaning(key, value, taskIds));
  }
  return legend;
}

function builtInLegend(taskIds: readonly string[]): Legend {
  return new Map<string, Meaning>([
    ["#", { is: "wall" }],
    ["=", { is: "window" }],
    [".", { is: "floor" }],
    [" ", { is: "floor" }],
    ["\u00a0", { is: "floor" }],
    ["@", { is: "start" }],
    [">", { is: "exit" }],
    ["*", { is: "reward" }],
    ...PROP_KINDS.map((kind): [string, Meaning] => [PROPS[kind].symbol, { is: "prop", kind }]),
    ...[...DOOR_SYMBOLS].map((symbol, at): [string, Meaning] => [
      symbol,
      { is: "door", taskId: taskIds[at] },
    ]),
  ]);
}

function readMeaning(key: Span, value: Span, taskIds: readonly string[]): Meaning {
  const wordEnd = value.text.search(/\s|$/);
  const is = oneOf(slice(value, 0, wordEnd), THINGS, "something that a map can hold");
  const { task, colour, sign, reward, facing, text } = readOptions(slice(value, wordEnd), is);
  switch (is) {
    case "start":
      return { is, facing: facing && oneOf(facing, DIRECTIONS, "a direction") };
    case "sign":
      if (!text) throw faultAt(value, 'This sign says nothing. Add its words, like text="This way".');
      return { is, text: text.text, colour: colour ? readColour(colour) : COLOURS.cyan };
    case "door":
      return {
        is,
        taskId: task
          ? oneOf(task, taskIds, "a task of this course")
          : taskIds[DOOR_SYMBOLS.indexOf(key.text)],
        colour: colour && readColour(colour),
        sign: sign?.text,
        reward: reward && oneOf(reward, REWARDS, "a reward"),
      };
    case "wall":
    case "window":
    case "floor":
    case "exit":
    case "reward":
      return { is };
    default:
      return { is: "prop", kind: is };
  }
}

function readOptions(span: Span, thing: string): Record<string, Span | undefined> {
  const names = OPTIONS[thing];
  const options: Record<string, Span> = {};
  for (let from = 0; from < span.text.length; from = OPTION.lastIndex) {
    const rest = slice(span, from);
    if (!names) throw faultAt(rest, `"${thing}" takes no options. Remove ${quoted(rest)}.`);
    OPTION.lastIndex = from;
    const [, name, inQuotes, bare] = OPTION.exec(span.text)?.indices ?? [];
    const value = inQuotes ?? bare;
    if (!name || !value) {
      throw faultAt(rest, `${quoted(rest)} is not an option. Write name=value, or name="several words".`);
    }
    const key = slice(span, ...name);
    const spelt = { ...key, text: key.text.replace(/^color$/i, "colour") };
    options[oneOf(spelt, names, `an option of "${thing}"`)] = slice(span, ...value);
  }
  return options;
}

function readColour(span: Span): string {
  if (/^#[\da-f]{6}$/i.test(span.text)) return span.text.toLowerCase();
  const names = Object.keys(COLOURS) as (keyof typeof COLOURS)[];
  return COLOURS[oneOf(span, names, "a colour's name, nor a code like #ff8800")];
}
