import type { Grid } from "./grid.ts";

/** Gives touching squares of floor the same number, counting from 0, and every other square -1. */
export function labelZones({ width, tiles }: Grid): number[] {
  const leader = Int32Array.from(tiles.keys());
  const leaderOf = (index: number): number => {
    let at = index;
    while (leader[at] !== at) {
      leader[at] = leader[leader[at] as number] as number;
      at = leader[at] as number;
    }
    return at;
  };
  tiles.forEach((tile, index) => {
    if (tile !== "floor") return;
    if (index % width > 0 && tiles[index - 1] === "floor") leader[leaderOf(index)] = leaderOf(index - 1);
    if (tiles[index - width] === "floor") leader[leaderOf(index)] = leaderOf(index - width);
  });
  const numbers = new Map<number, number>();
  return tiles.map((tile, index) => {
    if (tile !== "floor") return -1;
    const zone = numbers.get(leaderOf(index)) ?? numbers.size;
    numbers.set(leaderOf(index), zone);
    return zone;
  });
}
