// Compiles the framework into lib/.

import { chmodSync, copyFileSync, cpSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { DEFLATE64_FILE } from "../framework/classroom/intake/deflate64.ts";
import { buildGradescope, buildLauncher, buildStudent, buildTeacher, LIB, ROOT } from "./build/bundles.ts";
import { licenceNotices } from "./build/licences.ts";
import { buildSingleFile } from "./build/single-file.ts";
import { buildStandardTypes } from "./build/standard-types.ts";
import { buildTypes } from "./build/types.ts";
import { buildMarkingPage, buildWeb } from "./build/web.ts";

rmSync(LIB, { recursive: true, force: true });
mkdirSync(LIB);
const { resolve } = createRequire(import.meta.url);
copyFileSync(resolve("@jitl/quickjs-wasmfile-release-sync/wasm"), join(LIB, "quickjs.wasm"));
copyFileSync(resolve("zlib-streams/zlib-streams.wasm"), join(LIB, DEFLATE64_FILE));
cpSync(join(ROOT, "framework/authoring/starter"), join(LIB, "starter"), { recursive: true });

buildStandardTypes();
await buildTypes();
const [student, ...others] = await Promise.all([
  buildStudent(),
  buildWeb(LIB),
  buildMarkingPage(LIB),
  buildTeacher(),
  buildGradescope(),
]);
const singleFile = await buildSingleFile();
writeFileSync(join(LIB, "LICENSES.txt"), licenceNotices([...student, ...singleFile, ...others]));

// Last, because make takes this file as the sign of a finished build.
await buildLauncher();
chmodSync(join(LIB, "mazegrade.mjs"), 0o755);
