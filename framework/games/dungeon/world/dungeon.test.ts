import { describe, expect, test } from "vitest";
import { applyItem } from "../../../../solutions/labyrinth/src/applyItem.ts";
import { findPath } from "../../../../solutions/labyrinth/src/findPath.ts";
import { gainExperience } from "../../../../solutions/labyrinth/src/gainExperience.ts";
import { move } from "../../../../solutions/labyrinth/src/move.ts";
import { moveCreature } from "../../../../solutions/labyrinth/src/moveCreature.ts";
import { placeStairs } from "../../../../solutions/labyrinth/src/placeStairs.ts";
import { act } from "./act.ts";
import { newGame } from "./journey.ts";
import { parseDungeon } from "./parse-dungeon.ts";
import { Rulebook } from "./rulebook.ts";
import type { RuleName } from "./scene.ts";
import type { CreatureKind, GameState, Mode } from "./state.ts";
import { viewOf } from "./view.ts";

type Functions = Partial<Record<RuleName, (...args: any[]) => unknown>>;

const WAYS = { n: "north", e: "east", s: "south", w: "west" } as const;
const rowsOf = (map: string) => map.trim().split(/\s+/);

function begin(map: string, functions: Functions = {}, mode: Mode = "maze") {
  const rules = new Rulebook({
    has: (rule) => rule in functions,
    call: async (rule, calls) => ({ answers: calls.map((args) => functions[rule]!(...args)) }),
  });
  return newGame(parseDungeon(`${map}\n[rules]`, "scene.txt", []), rules, mode, 7);
}

/** Letters are steps, dots are waits, and anything else is a deed. */
async function play(game: GameState, script: string) {
  for (const word of script.split(" ")) {
    if (!/^[nesw.]+$/.test(word)) await act(game, { do: word as "take" });
    else
      for (const key of word)
        await act(game, key === "." ? { do: "wait" } : { do: "step", direction: WAYS[key] });
  }
}

function draw({ level, hero }: GameState) {
  const cells = level.board.map((row) => [...row]);
  const marks = [
    [">", [level.goal]],
    ["o", level.items],
    ["c", level.creatures],
    ["@", [hero]],
  ] as const;
  for (const [symbol, things] of marks) for (const { at } of things) cells[at.row]![at.column] = symbol;
  return cells.map((row) => row.join(""));
}

const only = (kind: Partial<CreatureKind>): Functions => ({
  mind: moveCreature,
  kinds: () => [{ name: "imp", health: 30, attack: 2, speed: "normal", habit: "hunter", ...kind }],
});

describe("steps", () => {
  test.each([
    ["into a wall", ({ row, column }) => ({ row: row - 1, column }), /into a wall/],
    ["over a wall", ({ row, column }) => ({ row, column: column + 2 }), /other than one step/],
    ["to nowhere", () => undefined, /other than one step/],
  ])("a step %s is refused, and the game goes on without the rule", async (_, step, reason) => {
    const game = await begin("#####\n#@#>#\n#...#\n#####", { step: (_board, from) => step(from) });
    await play(game, "e");
    expect(draw(game)).toEqual(rowsOf("##### #@#># #...# #####"));
    expect((await viewOf(game)).troubles.step?.message).toMatch(reason);
    await play(game, "seen");
    expect(game.outcome?.won).toBe(true);
  });

  test("a run follows a corridor round its bends, and stops at a fork", async () => {
    const map = `
      #######
      #@..###
      ###.#.#
      ###...#
      #####>#
      #######`;
    const game = await begin(map, { step: move });
    await act(game, { do: "run", direction: "east" });
    expect(game.hero.at).toEqual({ row: 3, column: 5 });
  });

  test("walls hide what is behind them, and what was seen is remembered", async () => {
    const game = await begin("#######\n#@....#\n#####.#\n#>c...#\n#######");
    const first = await viewOf(game);
    expect(first.rows[3]?.trim()).toBe("");
    expect(first.things).toEqual([]);
    await play(game, "eeeess");
    const { rows, things } = await viewOf(game);
    expect([rows[1]?.slice(0, 3), rows[3]]).toEqual(["%,,", "#.....#"]);
    expect(things.map(({ is }) => is)).toEqual(["finish", "creature"]);
  });

  test("the compass follows the student's path, and a click goes only where the hero has seen", async () => {
    const game = await begin("#######\n#@....#\n#####.#\n#>....#\n#######", { path: findPath });
    expect((await viewOf(game)).compass).toMatchObject({ direction: "east", steps: 10 });
    await act(game, { do: "travel", to: { row: 3, column: 2 } });
    await act(game, { do: "travel", to: { row: 1, column: 4 } });
    expect([game.turn, draw(game)[1]]).toEqual([3, "#...@.#"]);
  });
});

describe("creatures", () => {
  const HALL = "#@......c..................>#";

  test.each([
    ["an idle creature", {}, "#@......c.."],
    ["a hunter", only({}), "#@..c......"],
    ["a slow hunter", only({ speed: "slow" }), "#@....c...."],
    ["a fast hunter", only({ speed: "fast" }), "#@c........"],
    ["a guard whose post is far off", only({ habit: "guard" }), "#@......c.."],
  ])("%s, after four turns", async (_, functions, expected) => {
    const game = await begin(HALL, functions, "crawler");
    await play(game, "....");
    expect(draw(game)[0]?.slice(0, 11)).toBe(expected);
  });

  test("a guard comes out to an intruder, and goes back", async () => {
    const game = await begin(HALL, only({ habit: "guard" }), "crawler");
    await play(game, "ee.");
    expect(draw(game)[0]?.slice(0, 11)).toBe("#..@..c....");
    await play(game, "w..");
    expect(draw(game)[0]?.slice(0, 11)).toBe("#.@.....c..");
  });

  test("a coward fights until it is hurt, and a thief runs off with gold", async () => {
    for (const [habit, script] of [
      ["coward", ". attack ..."],
      ["thief", "...."],
    ] as const) {
      const game = await begin("#@c.......................>#", only({ habit, health: 5 }), "crawler");
      game.hero.stats.gold = 10;
      await play(game, script);
      expect(game.level.creatures[0]?.at.column).toBeGreaterThan(3);
      expect(game.hero.stats.gold).toBe(habit === "thief" ? 5 : 10);
    }
  });

  test("a creature never enters a wall, whatever its mind says", async () => {
    const game = await begin("#######\n#@..c>#\n#######", { mind: () => "north" });
    await play(game, "...");
    expect(draw(game)[1]).toBe("#@..c>#");
  });
});

describe("winning and losing", () => {
  test("a maze is won by collecting everything, and idle creatures can be pushed past", async () => {
    const game = await begin("#>.o@co#");
    await play(game, "ee");
    expect([draw(game), game.outcome, game.hero.stats.health]).toEqual([["#>.oc.@#"], undefined, 20]);
    await play(game, "www");
    expect(game.outcome).toMatchObject({ won: true, text: expect.stringContaining("collected everything") });
  });

  test("the artifact stays until the foe is defeated, which earns experience", async () => {
    const game = await begin("#@.>#", { growth: gainExperience }, "crawler");
    game.level.creatures[0]!.at = { row: 0, column: 1 };
    game.hero.at = game.level.goal.at;
    await play(game, "take");
    expect(game.outcome).toBeUndefined();
    Object.assign(game.hero.stats, { weapon: 99 });
    game.hero.progress.experience = 10;
    await play(game, "w attack e take");
    expect([game.outcome?.won, game.hero.progress.level, game.hero.stats.maxHealth]).toEqual([true, 2, 24]);
  });

  test("a hero without health has lost, and can do no more", async () => {
    const game = await begin("#.@c>#", only({ attack: 99 }));
    game.hero.stats.health = 2;
    await play(game, ".. w");
    expect([game.outcome?.won, draw(game)]).toEqual([false, ["#.@c>#"]]);
  });
});

test("a chest needs a key, and a potion is kept until it is drunk", async () => {
  const game = await begin("#@ooooo.>#", { effects: applyItem }, "crawler");
  await play(game, "e take eeee take");
  expect(game.log.at(-1)?.text).toMatch(/locked/);
  await play(game, "w take e take");
  game.hero.stats.health = 3;
  await play(game, "drink");
  expect(game.hero).toMatchObject({ potions: [], stats: { health: 14, keys: 0, gold: 40, armour: 1 } });
});

test("a level is as it was left when the hero climbs back to it", async () => {
  const game = await begin("#@o.>#", { stairs: placeStairs }, "crawler");
  await play(game, "e take ee stairs");
  expect([game.level.depth, draw(game)]).toEqual([2, ["#@o.>#"]]);
  await play(game, "stairs w");
  expect([game.level.depth, draw(game)]).toEqual([1, ["#..@>#"]]);
});

test("a search opens a secret door, and only a real one", async () => {
  const map = "#####\n#@#>#\n#.#.#\n#...#\n#####";
  const game = await begin(map, { search: (doors) => [...doors, { row: 0, column: 1 }] });
  expect((await viewOf(game)).useful).toEqual(["search"]);
  await play(game, "search");
  expect(game.level.board.join("").replaceAll("#", "")).toHaveLength(8);
  expect(game.level.board[0]).toBe("#####");
});

test.each([
  ["#@.>#\n[rules]\nstepp = a", /3:1: "stepp" is not a rule.*Did you mean step/],
  ["#@.>#\n[rules]\nstep = b", /3:8: "b" is not a task/],
  ["#@#>#\n[rules]", /cut off/],
  ["#@?>#\n[rules]", /1:3: "\?" is not part/],
  ["#@..#\n[rules]", /just one ">"/],
  ["#@.>#\n##\n[rules]", /2:1: This row must be as long/],
])("a faulty scene is refused: %j", (text, message) => {
  expect(() => parseDungeon(text, "scene.txt", ["a"])).toThrow(message);
});
