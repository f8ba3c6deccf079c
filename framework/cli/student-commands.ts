import type { Command } from "./context.ts";
import { diagramCommand } from "./diagram.ts";
import { gradeCommand } from "./grade.ts";
import { playCommand } from "./play.ts";
import { traceCommand } from "./trace.ts";

export const STUDENT_COMMANDS: readonly Command[] = [gradeCommand, playCommand, traceCommand, diagramCommand];
