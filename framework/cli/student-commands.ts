import type { Command } from "./context.ts";
import { gradeCommand } from "./grade.ts";

export const STUDENT_COMMANDS: readonly Command[] = [gradeCommand];
