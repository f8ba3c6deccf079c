import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { DEFAULT_SETTINGS, parseSettings } from "./settings.ts";

const parse = (text: string) => parseSettings(text, "game.cfg");

it("reads every setting", () => {
  const text =
    "frame_rate_cap = 30\nview = 2d\nshadows = off\nreflections = no\nfield_of_view = 70\nmouse_speed = 1.5\nlog_level = debug";
  expect(parse(text)).toEqual({
    frameRateCap: 30,
    view: "2d",
    shadows: false,
    reflections: false,
    fieldOfView: 70,
    mouseSpeed: 1.5,
    logLevel: "debug",
  });
});

it("hands students a file that states the defaults", () => {
  expect(parse(readFileSync("student-template/lab/game.cfg", "utf8"))).toEqual(DEFAULT_SETTINGS);
});

it.each([
  "\uFEFFmouse_speed = 2.5\r\n\r\n",
  "  MOUSE_SPEED=2.5  \t",
  "Mouse Speed = 2,5 # quick",
  '; note\n// note\nmouse-speed = "2.5"',
  "mouseSpeed = 2.50",
])("reads %j like the clean line", (text) =>
  expect(parse(text)).toEqual({ ...DEFAULT_SETTINGS, mouseSpeed: 2.5 }),
);

it.each([
  ["\nshadow = on", /^game.cfg:2:1: "shadow" is not a setting. Did you mean shadows\?/],
  ["constructor = on", /^game.cfg:1:1: .*Use frame_rate_cap, view/],
  ["shadows = maybe", /^game.cfg:1:11: .*Use on or off/],
  ["view =", /^game.cfg:1:7: .*Use 3d or 2d/],
  ["  field_of_view = 500", /^game.cfg:1:19: .*from 50 to 120/],
  ["mouse_speed = fast", /^game.cfg:1:15: .*from 0.1 to 10/],
  ["shadows off", /^game.cfg:1:1: .*has no "="/],
  ["view = 2d\nVIEW = 3d", /^game.cfg:2:1: view is set on line 1 too/],
])("names the place and the fix for %j", (text, message) => expect(() => parse(text)).toThrow(message));
