import type { Task } from "../../course/task.ts";
import { checks } from "./checks/kind.ts";
import type { Kind } from "./kind.ts";
import { studentTests } from "./student-tests/kind.ts";

export const KINDS: Record<Task["kind"], Kind> = { checks, "student-tests": studentTests };
