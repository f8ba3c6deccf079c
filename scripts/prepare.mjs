// npm runs this before it packs the package or installs it from git. A packed one is built already.
import { execSync } from "node:child_process";
import { existsSync } from "node:fs";

const canBuild = existsSync("scripts/build.ts") && existsSync("node_modules/tsx");
// Standard output is left to npm, whose callers read the tarball's name from it.
if (canBuild) execSync("npx tsx scripts/build.ts", { stdio: ["ignore", 2, 2] });
