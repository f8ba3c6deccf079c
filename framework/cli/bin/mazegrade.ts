#!/usr/bin/env node
// The same file starts a teacher's lib/ and a student's. Only a teacher's has the commands that read solutions.
import { existsSync } from "node:fs";
import { createRequire } from "node:module";

const load = createRequire(import.meta.url);

// This is the newest part of Node that we use. Node 21 lacks it, so a version number would not do.
if (!("crc32" in load("node:zlib"))) {
  console.error(
    `mazegrade cannot run on Node ${process.version}. Get the LTS version from https://nodejs.org.`,
  );
  process.exit(2);
}

const teacher = new URL("teacher.mjs", import.meta.url);
if (existsSync(teacher)) void import(teacher.href);
else load("./loader.cjs");
