export type { Check, Objection, Seen, Share, Tools } from "./course/check.ts";
export { type Course, defineCourse } from "./course/course.ts";
export type { Device } from "./course/device.ts";
export type { LatePolicy } from "./course/late-policy.ts";
export { type Random, seededRandom } from "./course/random.ts";
export type { Row, Rubric, TeamRule } from "./course/rubric.ts";
export type { Finding, Rule, Source } from "./course/rule.ts";
export { defineTask, type Task, type TaskOptions } from "./course/task.ts";
export type { Mark, Picture } from "./report/report.ts";
