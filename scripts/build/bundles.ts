import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { type BuildOptions, build, type Metafile, type Plugin } from "esbuild";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const LIB = join(ROOT, "lib");

const { version, dependencies } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));

/** Some bundled packages are CommonJS, and call `require` for Node's own modules. */
const REQUIRE =
  'import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);';

async function bundle(entryPoints: Record<string, string>, options: BuildOptions = {}): Promise<Metafile> {
  const { metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints,
    outdir: LIB,
    outExtension: { ".js": ".mjs" },
    bundle: true,
    minify: true,
    legalComments: "none",
    platform: "node",
    format: "esm",
    target: "node20",
    banner: { js: REQUIRE },
    define: { MAZEGRADE_VERSION: JSON.stringify(version) },
    ...options,
    metafile: true,
  });
  return metafile;
}

/** Everything that a student's lib/ runs in Node or in the sandbox. It needs nothing installed. */
export function buildStudent(): Promise<Metafile[]> {
  return Promise.all([
    bundle({
      student: "framework/cli/bin/student.ts",
      graphviz: "framework/cli/graphviz.ts",
      "sandbox-worker": "framework/grading/sandbox-worker.ts",
      "analysis-worker": "framework/grading/analysis-loader.ts",
    }),
    bundle(
      { analysis: "framework/grading/analysis-worker.ts" },
      { format: "cjs", outExtension: { ".js": ".cjs" }, banner: {}, plugins: [withoutBrowserTypes] },
    ),
    bundle(
      { guest: "framework/sandbox/guest/main.ts", "guest-vitest": "framework/sandbox/vitest/main.ts" },
      {
        platform: "neutral",
        format: "iife",
        globalName: "guest",
        target: "es2022",
        outExtension: {},
        banner: {},
      },
    ),
  ]);
}

/** The teacher's command, and the API that graders import. They load the package's dependencies as needed. */
export function buildTeacher(): Promise<Metafile> {
  return bundle(
    { teacher: "framework/cli/bin/teacher.ts", index: "framework/index.ts" },
    { splitting: true, chunkNames: "teacher-[hash]", external: Object.keys(dependencies) },
  );
}

/** What goes into a Gradescope autograder and into no student's folder. */
export async function buildGradescope(): Promise<Metafile> {
  const sources = "framework/classroom/gradescope";
  const metafile = await bundle({ "gradescope/runner": `${sources}/runner.ts` });
  for (const name of ["setup.sh", "run_autograder"])
    copyFileSync(join(ROOT, sources, name), join(LIB, "gradescope", name));
  return metafile;
}

export async function buildLauncher(): Promise<void> {
  // An old Node has to get as far as the message that it is too old.
  await bundle(
    { mazegrade: "framework/cli/bin/mazegrade.ts" },
    { target: "node14", banner: {}, minify: false },
  );
}

/** Most of ts-morph's size is the types of the DOM and of web workers, which students' code is not given. */
const withoutBrowserTypes: Plugin = {
  name: "without-browser-types",
  setup(bundler) {
    bundler.onLoad({ filter: /ts-morph-common\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replace(
        /(fileName: "lib\.(?:dom|webworker)[\w.]*",\s*text: )".*"/g,
        '$1""',
      ),
    }));
  },
};
