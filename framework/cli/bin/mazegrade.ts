#!/usr/bin/env node
// The same file starts a teacher's lib/ and a student's. Only a teacher's has the commands that read solutions.
import { existsSync } from "node:fs";

const NEEDED_MAJOR = 20;

if (Number.parseInt(process.versions.node, 10) < NEEDED_MAJOR) {
  console.error(
    `mazegrade needs Node ${NEEDED_MAJOR} or later, and this is ${process.version}. Get it from https://nodejs.org.`,
  );
  process.exit(2);
}

const teacher = new URL("teacher.mjs", import.meta.url);
void import(existsSync(teacher) ? teacher.href : new URL("student.mjs", import.meta.url).href);
