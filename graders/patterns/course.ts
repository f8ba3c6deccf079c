import { defineCourse, defineTestTask, qualityRules } from "mazegrade";
import decorators from "./decorators.ts";
import oracle from "./oracle.ts";
import orderableList from "./orderableList.ts";

const tests = defineTestTask({
  title: "Your own tests",
  points: 15,
  row: "tests",
  device: {
    kind: "form",
    name: "Test bench",
    example: "const list = new OrderableList();\nlist.addAll([3, 1, 2]);\nnew FancyString(list).toString()",
  },
});

export default defineCourse({
  title: "Hall of patterns",
  tasks: [orderableList, decorators, oracle, tests],
  late: { schedule: [3, 6, 9, 12, 15, 18, 21, 40, 60, 90] },
  rubric: {
    rows: [
      { id: "working", title: "Working code", points: 15 },
      { id: "tests", title: "Unit tests", points: 15 },
      { id: "quality", title: "Quality of code", points: 20, rules: qualityRules() },
      { id: "patterns", title: "Patterns", points: 50 },
    ],
  },
});
