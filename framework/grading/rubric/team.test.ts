import { expect, test } from "vitest";
import { statedTeam } from "./team.ts";

test.each([
  ["", 1],
  ["Núñez, José", 1],
  ["Team:\nAna", 1],
  ["Team members\r\nAna\r\nBo\r\n", 2],
  ["Names: Ana and Bo", 2],
  ["Ana; Bo; Cy", 3],
  ["Team size: 3", 3],
  ["Ana: 00123\nBo: 00124", 2],
])("%j is a team of %i", (text, size) => {
  expect(statedTeam({ files: { "src/team.txt": text } }).size).toBe(size);
});
