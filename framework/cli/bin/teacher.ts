import { startThreadsEarly } from "../../grading/threads.ts";

startThreadsEarly();
await import("../teacher.ts");
