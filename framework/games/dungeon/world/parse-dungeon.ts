import { Fault } from "../../../base/fault.ts";
import { faultAt, oneOf, quoted, type Span, slice, splitSetting } from "../../../base/lines.ts";
import { readSections, readStory } from "../../shared/sections.ts";
import { isConnected } from "./answers.ts";
import { type Cell, cellsWith, LONGEST_SIDE } from "./board.ts";
import { type Dungeon, RULE_NAMES } from "./scene.ts";

const DEFAULT_STORY: Dungeon["story"] = {
  welcome: "This dungeon runs on your code. Each task that passes switches a part of it on.",
  ending: "You climb out into the daylight, from a dungeon that you built yourself.",
  foe: "guardian",
  artifact: "crown",
};

/** Reads a `scene.txt` that has a `[rules]` section, and proves that its map can be won. */
export function parseDungeon(text: string, file: string, taskIds: readonly string[]): Dungeon {
  const sections = readSections(text, file, ["rules", "story"]);
  const rows = readMap(sections.map, file);
  const board = rows.map((row) => row.replace(/[^#]/g, "."));
  const sole = (symbol: string, what: string): Cell => {
    const [cell, ...others] = cellsWith(symbol, rows);
    if (cell && others.length === 0) return cell;
    throw faultAt(
      sections.map[others[0]?.row ?? 0] as Span,
      `The map needs just one "${symbol}", for ${what}.`,
    );
  };
  const layout = {
    start: sole("@", "the start"),
    finish: sole(">", "the finish"),
    creatures: cellsWith("c", rows),
    objects: cellsWith("o", rows),
  };
  if (!isConnected(board, cellsWith(".", board)))
    throw faultAt(sections.map[0] as Span, "Some of this map's floor is cut off from the rest. Open a wall.");
  return {
    rules: readRules(sections.rules, taskIds),
    board,
    layout,
    story: readStory(sections.story, DEFAULT_STORY),
  };
}

function readMap(lines: readonly Span[], file: string): string[] {
  const rows = lines.map((line) => slice(line, 0));
  if (rows.length === 0) throw new Fault("A dungeon needs a map. Draw one under [map].", { file, line: 1 });
  return rows.map((row, index) => {
    const at = row.text.search(/[^#.@>co]/);
    if (at >= 0) {
      const symbol = slice(row, at, at + 1);
      throw faultAt(symbol, `${quoted(symbol)} is not part of a dungeon's map. Use #, ., @, >, c or o.`);
    }
    if (Math.max(index + 1, row.text.length) > LONGEST_SIDE)
      throw faultAt(row, `A map has at most ${LONGEST_SIDE} rows and columns. Make it smaller.`);
    if (row.text.length !== rows[0]?.text.length)
      throw faultAt(row, "This row must be as long as the first.");
    return row.text;
  });
}

function readRules(lines: readonly Span[], taskIds: readonly string[]): Dungeon["rules"] {
  const rules: Dungeon["rules"] = {};
  for (const line of lines) {
    const { key, value } = splitSetting(line, `step = ${taskIds[0]}`);
    const rule = oneOf(key, RULE_NAMES, "a rule of the dungeon");
    if (rules[rule]) throw faultAt(key, `The rule ${rule} has a task already. Keep one of the two lines.`);
    rules[rule] = oneOf(value, taskIds, "a task of this course");
  }
  return rules;
}
