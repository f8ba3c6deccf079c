import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { findLeak, secretsOf } from "./scan.ts";

test("a map is a leak if it is the solution's, and not because all maps are made of dots", () => {
  const solution = readFileSync("solutions/labyrinth/src/designBoard.ts", "utf8");
  const secrets = secretsOf({ "src/designBoard.ts": solution });
  expect(findLeak(readFileSync("graders/labyrinth/judging/samples.ts", "utf8"), secrets)).toBeUndefined();
  expect(findLeak(solution.match(/[#.]{21,}/g)!.join("\n"), secrets)).toBeDefined();
});
