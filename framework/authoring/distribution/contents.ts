import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { AMBIENT_TYPES, STUDENT_COMPILER_OPTIONS } from "../../analysis/ambient.ts";
import { GRADING_FILES, libPath } from "../../platform/node/lib-path.ts";
import { type CoursePack, PACK_FILE } from "../../workspace/pack.ts";
import type { CourseFolders } from "../course-folders.ts";
import { helpRules, json } from "../project-files.ts";

/** Files by their path, with forward slashes. */
export type Contents = Record<string, Uint8Array>;

/** All of lib/ that a student gets. Nothing is copied that is not named here. */
const STUDENT_LIB = ["mazegrade.mjs", "student.js", "graphviz.cjs", ...GRADING_FILES, "web"];

/** Beside the source files, these come from the template. */
const TEMPLATE_FILES = ["game.cfg"];

const RUN = "node lib/mazegrade.mjs";

const TARGETS = [
  { name: "grade", args: "grade", does: "check your code, and see what to mend next" },
  { name: "play", args: "play", does: "play the game in your browser" },
  { name: "watch", args: "grade --watch", does: "check again every time you save" },
  { name: "trace", args: "trace", does: "see a task run line by line, with TASK=name" },
  { name: "doc", args: "diagram", does: "draw your code as a class diagram" },
];

/** A student's folder. */
export function studentContents(folders: CourseFolders, { sources: _, ...pack }: CoursePack): Contents {
  const texts = {
    ...pack.given,
    "README.md": pack.brief,
    Makefile: makefile(),
    "package.json": json({
      name: pack.id.toLowerCase(),
      private: true,
      type: "module",
      scripts: {
        help: `${RUN} --help`,
        ...Object.fromEntries(TARGETS.map(({ name, args }) => [name, `${RUN} ${args}`])),
      },
      mazegrade: { course: pack.id },
    }),
    "tsconfig.json": json({
      compilerOptions: STUDENT_COMPILER_OPTIONS,
      include: ["src", "test", "lib/*.d.ts"],
    }),
    "lib/globals.d.ts": AMBIENT_TYPES,
    [`lib/${PACK_FILE}`]: JSON.stringify(pack),
  };
  return {
    ...Object.fromEntries(Object.entries(texts).map(([path, text]) => [path, Buffer.from(text)])),
    ...readContents(
      folders.template,
      TEMPLATE_FILES.filter((name) => existsSync(join(folders.template, name))),
    ),
    ...readContents(libPath(), STUDENT_LIB, "lib/"),
  };
}

/** Reads the named files and folders under `root`. */
export function readContents(root: string, names: readonly string[], prefix = ""): Contents {
  const paths = names.flatMap((name) =>
    statSync(join(root, name)).isDirectory()
      ? readdirSync(join(root, name), { recursive: true, encoding: "utf8" }).map((inner) => join(name, inner))
      : [name],
  );
  const files = paths.filter((path) => statSync(join(root, path)).isFile()).sort();
  return Object.fromEntries(
    files.map((path) => [prefix + path.replaceAll(sep, "/"), readFileSync(join(root, path))]),
  );
}

function makefile(): string {
  const traced = ' "$(TASK)" $(if $(CALL),--call "$$MAZEGRADE_CALL")';
  const rules = TARGETS.map(
    ({ name, args }) => `${name}:\n\t@${RUN} ${args}${name === "trace" ? traced : ""}\n`,
  );
  return [
    "# Each target is an npm script too: npm run grade does what make grade does.",
    "export MAZEGRADE_CALL := $(value CALL)\n",
    helpRules(TARGETS),
    ...rules,
  ].join("\n");
}
