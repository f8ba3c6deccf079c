// Hint: Most of your boards are right, and a few have a gap in the outer wall. What are the least and the greatest
// row and column that your random choices can give?
import { generateMaze as right } from "../../src/generateMaze.ts";

export function generateMaze(width: number, height: number, random: () => number): string[] {
  const rows = right(width, height, random).map((row) => [...row]);
  const row = rows[1 + Math.floor(random() * (height - 2))] as string[];
  const column = 1 + Math.round(random() * (width - 2));
  if (row[column - 1] === ".") row[column] = ".";
  return rows.map((cells) => cells.join(""));
}
