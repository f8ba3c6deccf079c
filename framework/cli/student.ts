import { existsSync } from "node:fs";
import { Fault } from "../base/fault.ts";
import { libPath } from "../platform/node/lib-path.ts";
import { readOwnPack } from "../workspace/pack.ts";
import { applyUpdate } from "../workspace/update.ts";
import { main } from "./main.ts";
import { STUDENT_COMMANDS } from "./student-commands.ts";

void main(STUDENT_COMMANDS, {
  async open({ dir, course }) {
    // On stderr, since stdout may be a report in JSON.
    for (const line of applyUpdate(libPath(".."))) process.stderr.write(`${line}\n`);
    const pack = readOwnPack();
    if (course !== undefined && course !== pack.id) {
      throw new Fault(`This folder holds the course "${pack.id}", not "${course}". Leave out --course.`);
    }
    return { pack, dir: dir ?? (existsSync("src") ? "." : libPath("..")) };
  },
});
