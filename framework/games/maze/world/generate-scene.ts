// For the teacher's side alone: a student who is asked to write a maze generator must not be handed one.
import { Map as Mazes, RNG } from "rot-js";
import { Fault } from "../../../base/fault.ts";
import { DOOR_SYMBOLS } from "./catalogue.ts";

export const MOST_DOORS = DOOR_SYMBOLS.length;

const MAZE_HEIGHT = 13;
const ROOM_PITCH = 4;
/** Rooms as seen from their door, the far wall first. */
const ROOMS = [
  ["sds", ".*.", "p.p"],
  ["kbk", ".*.", "u.p"],
  ["lll", "d*d", "p.p"],
  ["crc", ".*.", "u.u"],
  ["tot", ".*.", "p.p"],
];

/** The text of a scene for a course that has none: a maze with a hall in it and a room for each task. */
export function generateSceneText(taskIds: readonly string[]): string {
  if (taskIds.length > MOST_DOORS) {
    const fix = "Draw a scene.txt for this course, or split it in two.";
    throw new Fault(`A generated maze has room for ${MOST_DOORS} doors. ${fix}`);
  }
  // An odd number of rooms to a side puts the hall in the middle.
  const roomsToASide = Math.max(3, Math.ceil(taskIds.length / 2)) | 1;
  const width = roomsToASide * ROOM_PITCH + 1;
  const rows = Array.from({ length: MAZE_HEIGHT + 2 * ROOM_PITCH }, () => new Array<string>(width).fill("#"));
  const draw = (left: number, top: number, picture: readonly string[]): void => {
    for (const [down, line] of picture.entries()) rows[top + down]?.splice(left, line.length, ...line);
  };

  RNG.setSeed(taskIds.length + 1);
  new Mazes.EllerMaze(width, MAZE_HEIGHT).create((x, y, isWall) =>
    draw(x, y + ROOM_PITCH, [isWall ? "#" : "."]),
  );
  const middle = (rows.length - 1) / 2;
  draw((width - 5) / 2, middle - 3, ["p...p", ".....", ".....", "..h..", ".....", "..@..", "t...t"]);
  draw(width - 2, middle, [".>"]);

  taskIds.forEach((_, index) => {
    const left = Math.floor(index / 2) * ROOM_PITCH + 1;
    const room = [...(ROOMS[index % ROOMS.length] ?? []), `=${DOOR_SYMBOLS[index]}=`, "..."];
    if (index % 2 === 0) draw(left, 1, room);
    else draw(left, rows.length - 1 - room.length, room.reverse());
  });
  return `[map]\n${rows.map((row) => row.join("")).join("\n")}\n\n[legend]\n@ = start facing=north\n`;
}
