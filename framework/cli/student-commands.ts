import type { Command } from "./context.ts";
import { diagramCommand } from "./diagram.ts";
import { gradeCommand } from "./grade.ts";
import { playCommand } from "./play.ts";
import { runCommand } from "./run.ts";
import { testCommand } from "./test.ts";
import { traceCommand } from "./trace.ts";

export const STUDENT_COMMANDS: readonly Command[] = [
  gradeCommand,
  playCommand,
  traceCommand,
  runCommand,
  testCommand,
  diagramCommand,
];
