import type { Start } from "../../base/loader.ts";
import { startThreadsEarly } from "../../grading/threads.ts";

export const start: Start = (warmedUp) => {
  startThreadsEarly();
  process.once("beforeExit", warmedUp);
  void import("../student.ts");
};
