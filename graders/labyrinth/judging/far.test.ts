import { expect, test } from "vitest";
import { Distances } from "../../../solutions/labyrinth/src/distances.ts";
import { floorOf } from "./cells.ts";
import { outlookFrom } from "./far.ts";
import { cutOff } from "./regions.ts";
import { CONNECTED, POCKETED, turnsOf } from "./samples.ts";

test("the judges agree with a search, from every cell of every sample board, however it is turned", () => {
  const grids = [...CONNECTED, ...POCKETED].flatMap((board) => turnsOf(board.map((row) => [...row])));
  for (const board of grids.map((grid) => grid.map((row) => row.join("")))) {
    for (const start of floorOf(board)) {
      const distances = new Distances(board, start);
      const steps = distances.to(distances.reachable().at(-1)!);
      const where = (holds: (away: number) => boolean) =>
        floorOf(board).filter((cell) => holds(distances.to(cell)));
      expect(JSON.stringify([outlookFrom(board, start), cutOff(board, start)])).toBe(
        JSON.stringify([
          { steps, near: where((away) => away < steps / 2), farthest: where((away) => away === steps) },
          where((away) => away === Infinity),
        ]),
      );
    }
  }
});

test("the judges can measure no other board", () => {
  expect(() => outlookFrom(["..."], { row: 0, column: 0 })).toThrow("not in far-table.ts");
});
