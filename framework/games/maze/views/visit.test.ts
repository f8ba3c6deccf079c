import { expect, test } from "vitest";
import { parseScene } from "../world/parse-scene.ts";
import { startPose } from "../world/walk.ts";
import { Visit } from "./visit.ts";

const MAP = `
############
#@1*.......#
#>##########
[legend]
@ = start facing=east`;

test.each([60, 1])("a player who runs through a reward takes it, at %i frames a second", (frames) => {
  const scene = parseScene(MAP, "scene.txt", ["task"]);
  const found: string[] = [];
  const events = { onReward: ({ taskId }) => found.push(taskId), onExit: () => found.push("exit") };
  const visit = new Visit(scene, { pose: startPose(scene), collected: [] }, events);
  visit.setProgress({ passed: new Set(["task"]), complete: true });
  for (let frame = 0; frame < 2 * frames; frame++)
    visit.advance(1 / frames, { forward: 1, right: 0, turn: 0, running: true });
  expect([visit.pose.x > 6, found]).toEqual([true, ["task"]]);
});
