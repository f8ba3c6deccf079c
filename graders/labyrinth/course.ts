import { defineCourse } from "mazegrade";
import applyItem from "./applyItem.ts";
import bindKey from "./bindKey.ts";
import chooseImage from "./chooseImage.ts";
import designBoard from "./designBoard.ts";
import designCreatures from "./designCreatures.ts";
import findPath from "./findPath.ts";
import gainExperience from "./gainExperience.ts";
import generateMaze from "./generateMaze.ts";
import move from "./move.ts";
import moveCreature from "./moveCreature.ts";
import placeStairs from "./placeStairs.ts";
import populate from "./populate.ts";
import searchDoors from "./searchDoors.ts";

export default defineCourse({
  title: "Labyrinth",
  tasks: [
    designBoard,
    move,
    populate,
    findPath,
    generateMaze,
    moveCreature,
    chooseImage,
    applyItem,
    designCreatures,
    placeStairs,
    gainExperience,
    bindKey,
    searchDoors,
  ],
  rubric: {
    rows: [
      { id: "implementation", title: "Implementation", points: 70 },
      { id: "design", title: "Design", points: 15, manual: true },
      { id: "documentation", title: "Documentation", points: 15, manual: true },
      { id: "extra", title: "Extra credit", points: 50, extra: true },
      { id: "other", title: "Extra credit for ideas of your own", points: 10, manual: true, extra: true },
    ],
    teams: [
      { size: 2, owes: 10 },
      { size: 3, owes: 20, tasks: ["generateMaze"] },
    ],
    brokenCodePenalty: 0.1,
  },
});
