import { cellOf, type Grid, type Point } from "./grid.ts";

const RAYS_PER_RADIAN = 70;

/**
 * The squares that can be seen from a point, by their index, with those next to them, roughly the nearest
 * first. Only walls block the view. Drawing no others makes a frame cost the same in a scene of any size.
 */
export function squaresInSight(
  grid: Grid,
  from: Point,
  heading: number,
  spread: number,
  reach: number,
): number[] {
  const { width, height, tiles } = grid;
  const seen = new Set<number>();
  const rays = Math.ceil(spread * RAYS_PER_RADIAN);
  for (let ray = 0; ray <= rays; ray++) {
    castRay(from, heading + spread * (ray / rays - 0.5), reach, (x, y) => {
      if (x < 0 || y < 0 || x >= width || y >= height || tiles[y * width + x] === "wall") return false;
      seen.add(y * width + x);
      return true;
    });
  }
  for (const index of [...seen]) {
    for (const row of [index - width, index, index + width]) {
      for (const next of [row - 1, row, row + 1]) if (tiles[next] && tiles[next] !== "wall") seen.add(next);
    }
  }
  const distance = (at: number): number =>
    ((at % width) + 0.5 - from.x) ** 2 + (Math.floor(at / width) + 0.5 - from.y) ** 2;
  return [...seen].sort((a, b) => distance(a) - distance(b));
}

/** Calls `enter` for each square along a ray, until it says no. Gives the distance that the ray covered. */
export function castRay(
  from: Point,
  heading: number,
  reach: number,
  enter: (x: number, y: number) => boolean,
): number {
  const [dx, dy] = [Math.sin(heading), -Math.cos(heading)];
  let { x, y } = cellOf(from);
  let toNextColumn = dx === 0 ? Infinity : (x + (dx > 0 ? 1 : 0) - from.x) / dx;
  let toNextRow = dy === 0 ? Infinity : (y + (dy > 0 ? 1 : 0) - from.y) / dy;
  let covered = 0;
  while (covered < reach && enter(x, y)) {
    covered = Math.min(toNextColumn, toNextRow);
    if (toNextColumn < toNextRow) {
      toNextColumn += Math.abs(1 / dx);
      x += Math.sign(dx);
    } else {
      toNextRow += Math.abs(1 / dy);
      y += Math.sign(dy);
    }
  }
  return Math.min(covered, reach);
}
