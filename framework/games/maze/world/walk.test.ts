import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { squaresInSight } from "../../shared/sight.ts";
import { openGates } from "./doors.ts";
import { parseScene } from "./parse-scene.ts";
import { indexAt, roomAt, tileAt } from "./scene.ts";
import { type Intent, PLAYER_RADIUS, type Pose, startPose, Walker } from "./walk.ts";

const scene = parseScene(
  `#######
#.....#
###2###
#.....#
#=#1###
#.....#
#k.@..>
#..h..#
#######`,
  "scene.txt",
  ["outer", "inner"],
);
const walker = new Walker(scene);
const start = { ...startPose(scene), heading: 0 };
const AHEAD = { forward: 1, right: 0, turn: 0, running: false };

function walk(from: Pose, intent: Intent, seconds: number, passed: string[] = [], frames = 60) {
  const progress = { passed: new Set(passed), complete: passed.length === 2 };
  let pose = from;
  for (let frame = 0; frame < frames; frame++) {
    pose = walker.walk(pose, intent, seconds / frames, openGates(scene, progress, pose));
  }
  return pose;
}

describe("walking", () => {
  it("stops at a locked door, and passes an open one", () => {
    expect(walk(start, AHEAD, 5).y).toBeCloseTo(5 + PLAYER_RADIUS);
    expect(walk(start, AHEAD, 5, ["outer"]).y).toBeCloseTo(3 + PLAYER_RADIUS);
    expect(walk(start, AHEAD, 5, ["outer", "inner"]).y).toBeCloseTo(1 + PLAYER_RADIUS);
  });

  it("stops at a prop", () => expect(walk({ ...start, heading: Math.PI }, AHEAD, 5).y).toBeCloseTo(7.49));

  it("passes the exit only when the course is complete", () => {
    const east = { ...start, heading: Math.PI / 2 };
    expect(walk(east, AHEAD, 5, ["outer"]).x).toBeLessThan(6);
    expect(walk(east, AHEAD, 5, ["outer", "inner"]).x).toBeGreaterThan(6.5);
  });

  it("slides along a wall without catching on its joints", () => {
    const end = walk({ ...start, x: 1.5, y: 5.2, heading: 1 }, AHEAD, 4);
    expect([end.x, end.y]).toEqual([expect.closeTo(6 - PLAYER_RADIUS), expect.closeTo(5 + PLAYER_RADIUS)]);
  });

  it.each([1, 5, 30, 240])("ends in the same place in %i frames", (frames) => {
    const curve = { ...AHEAD, turn: 0.4 };
    const [end, usual] = [walk(start, curve, 1, [], frames), walk(start, curve, 1)];
    expect(Math.hypot(end.x - usual.x, end.y - usual.y)).toBeLessThan(0.01);
    expect(Math.hypot(end.x - start.x, end.y - start.y)).toBeGreaterThan(1);
  });

  it("never gets into a wall or a locked room, whatever is pressed and however long a frame takes", () => {
    const axis = fc.constantFrom(-1, 0, 1);
    const intent = fc.record({ forward: axis, right: axis, turn: axis, running: fc.boolean() });
    const frames = fc.array(fc.tuple(intent, fc.integer({ min: 1, max: 1000 })), {
      minLength: 30,
      maxLength: 40,
    });
    const staysOut = fc.property(frames, (moves) => {
      let pose = start;
      for (const [move, milliseconds] of moves) {
        pose = walk(pose, move, milliseconds / 1000, [], 1);
        expect([tileAt(scene, pose), roomAt(scene, pose)]).toEqual(["floor", undefined]);
      }
    });
    fc.assert(staysOut, { numRuns: 30, seed: 1 });
  });
});

it("lets a player out through every door that was locked behind them, and not back in", () => {
  const out = walk({ ...start, y: 1.5, heading: Math.PI }, AHEAD, 2.2);
  expect(out.y).toBeGreaterThan(6);
  expect(walk({ ...out, heading: 0 }, AHEAD, 5).y).toBeGreaterThan(5);
});

it("sees through windows, but not through walls", () => {
  const seen = squaresInSight(scene, { x: 1.5, y: 6.5 }, 0, 0.2, 20);
  expect(seen).toContain(indexAt(scene, { x: 1, y: 3 }));
  expect(seen).not.toContain(indexAt(scene, { x: 1, y: 1 }));
});
