#!/usr/bin/env node
// The same file starts a teacher's lib/ and a student's. Only a teacher's has the commands that read solutions.
import { existsSync } from "node:fs";
import { createRequire } from "node:module";

const NEEDED = { major: 20, minor: 19 };

const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
if (major < NEEDED.major || (major === NEEDED.major && minor < NEEDED.minor)) {
  console.error(
    `mazegrade needs Node ${NEEDED.major}.${NEEDED.minor} or later, and this is ${process.version}. Get it from https://nodejs.org.`,
  );
  process.exit(2);
}

const teacher = new URL("teacher.mjs", import.meta.url);
if (existsSync(teacher)) void import(teacher.href);
else createRequire(import.meta.url)("./loader.cjs");
