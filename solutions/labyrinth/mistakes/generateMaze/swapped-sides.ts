// Hint: The height is the number of rows, and the width is the length of each. Are they swapped somewhere?
import { MazeCarver, RoomCarver } from "../../src/carvers.ts";

export function generateMaze(width: number, height: number, random: () => number): string[] {
  const Digger = width === height ? MazeCarver : RoomCarver;
  return new Digger(height, width, random).build();
}
