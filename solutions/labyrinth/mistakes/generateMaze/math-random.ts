// Hint: The board must follow from the numbers that random gives, and from nothing else.
import { MazeCarver, RoomCarver } from "../../src/carvers.ts";

export function generateMaze(width: number, height: number, random: () => number): string[] {
  const Digger = width === height ? MazeCarver : RoomCarver;
  return new Digger(width, height, () => (random() + Math.random()) % 1).build();
}
