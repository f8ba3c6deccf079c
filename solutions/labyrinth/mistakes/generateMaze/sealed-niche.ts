// Hint: Most of your boards are right, and a few have floor that is cut off. Does everything that you dig touch
// floor that is already there?
import { generateMaze as right } from "../../src/generateMaze.ts";

export function generateMaze(width: number, height: number, random: () => number): string[] {
  const rows = right(width, height, random).map((row) => [...row]);
  const inside = (size: number): number => 1 + Math.floor(random() * (size - 2));
  if (random() < 0.2) rows[inside(height)]?.splice(inside(width), 1, ".");
  return rows.map((cells) => cells.join(""));
}
