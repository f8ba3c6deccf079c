import type { Command } from "./context.ts";
import { gradeCommand } from "./grade.ts";
import { playCommand } from "./play.ts";

export const STUDENT_COMMANDS: readonly Command[] = [gradeCommand, playCommand];
