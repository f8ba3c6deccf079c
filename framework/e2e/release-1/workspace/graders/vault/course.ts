import {
  type Course,
  defineCourse,
  defineTestTask,
  type LatePolicy,
  type QualityLimits,
  qualityRules,
  type Row,
  type Rubric,
  type Task,
  type TeamRule,
} from "mazegrade";
import half from "./half.ts";
import roll from "./roll.ts";
import stack from "./stack.ts";

const limits: QualityLimits = { lines: 20, depth: 2 };
const rows: Row[] = [
  { id: "code", title: "Working code", points: 50 },
  { id: "design", title: "Design", points: 10 },
  { id: "tests", title: "Tests", points: 10 },
  { id: "quality", title: "Quality", points: 14, rules: qualityRules(limits) },
  { id: "essay", title: "Essay", points: 16, manual: true },
  { id: "extra", title: "Extra credit", points: 10, extra: true },
];
const teams: TeamRule[] = [{ size: 2, owes: 10, tasks: ["roll"] }];
const rubric: Rubric = { rows, teams, brokenCodePenalty: 0.1 };
const late: LatePolicy = {
  deadline: "2027-04-11 23:59",
  timezone: "Europe/Oslo",
  cutoff: "2027-04-25",
  schedule: [10, 20, 50],
};
const tests: Task = defineTestTask({ title: "Your tests", points: 10, row: "tests" });
const course: Course = { title: "The vault", tasks: [half, stack, roll, tests], rubric, late };

export default defineCourse(course);
