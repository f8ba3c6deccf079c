import { defineCourse } from "mazegrade";
import largest from "./largest.ts";

export default defineCourse({
  title: "First steps",
  tasks: [largest],
});
