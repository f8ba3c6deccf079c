import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { build } from "esbuild";
import { expect, test } from "vitest";

/** What each folder may import at run time, besides itself and base/. Types may come from anywhere. */
const MAY_IMPORT: Record<string, string[]> = {
  base: [],
  course: [],
  world: [],
  report: [],
  sandbox: [],
  "index.ts": ["course", "world"],
  analysis: ["course", "sandbox"],
  workspace: ["course", "analysis", "index.ts"],
  grading: ["course", "analysis", "sandbox", "report", "workspace"],
  server: ["workspace", "grading", "report", "world"],
  web: ["world", "report"],
  authoring: ["course", "workspace", "analysis", "sandbox", "grading", "report", "world"],
  classroom: ["course", "workspace", "analysis", "grading", "report"],
  cli: ["course", "workspace", "analysis", "grading", "report", "world", "server", "authoring", "classroom"],
};

function sourcesIn(folder: string) {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((name) => posix.join(folder, name.replaceAll("\\", "/")))
    .filter((path) => /\.tsx?$/.test(path) && !/\.test\.|\/(e2e|fixtures|starter)\//.test(path))
    .map((path) => ({ path, text: readFileSync(path, "utf8") }));
}

function importsOf({ path, text }: { path: string; text: string }): string[] {
  const found = text.matchAll(/^(?:import|export) (?!type )[^;=(]*?from "(.*?)"|import\("(.*?)"\)/gm);
  return [...found]
    .map(([, a, b]) => a ?? b!)
    .map((name) => (name.startsWith(".") ? posix.join(path, "..", name) : name));
}

test("imports run one way", () => {
  const breaches = sourcesIn("framework").flatMap((source) => {
    const from = source.path.split("/")[1]!;
    const allowed = [from, "base", ...MAY_IMPORT[from]!];
    const isOurs = (name: string) => /^(framework|graders|solutions|scripts|student-template)\//.test(name);
    return importsOf(source)
      .filter((name) => isOurs(name) && !allowed.includes(name.split("/")[1]!))
      .map((name) => `${source.path} -> ${name}`);
  });
  expect(breaches).toEqual([]);
});

test("graders import the public API and their own files alone", () => {
  const breaches = sourcesIn("graders").flatMap((source) =>
    importsOf(source).filter(
      (name) => name !== "mazegrade" && !name.startsWith(source.path.split("/", 2).join("/")),
    ),
  );
  expect(breaches).toEqual([]);
});

test("the framework names no bundled course", () => {
  const names = new RegExp(
    `"(${readdirSync("graders").join("|")})"|verifyPassword|generateSequence|countCharacters|[oO]rderableList`,
  );
  expect(
    sourcesIn("framework")
      .filter(({ text }) => names.test(text))
      .map(({ path }) => path),
  ).toEqual([]);
});

test("the student's build reaches nothing of the teacher's, and no generator or pathfinder of rot-js", async () => {
  const entryPoints = [
    "cli/bin/student.ts",
    "grading/sandbox-worker.ts",
    "grading/analysis-worker.ts",
    "web/main.tsx",
  ].map((path) => `framework/${path}`);
  const { metafile } = await build({
    entryPoints,
    bundle: true,
    write: false,
    metafile: true,
    outdir: "unused",
    packages: "external",
    platform: "node",
    format: "esm",
  });
  const inputs = Object.keys(metafile.inputs);
  expect(inputs).toContain("framework/grading/grader.ts");
  expect(
    inputs.filter((path) => /authoring|classroom|generate-scene|^(solutions|graders)/.test(path)),
  ).toEqual([]);
  const imported = Object.values(metafile.inputs).flatMap(({ imports }) => imports.map(({ path }) => path));
  expect(new Set(imported.filter((path) => path.startsWith("rot-js")))).toEqual(
    new Set(["rot-js/lib/fov/precise-shadowcasting.js", "rot-js/lib/rng.js"]),
  );
});
