// Finds the test files in a folder, the file that each one tests, and that file's solution.
import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, dirname, extname, join, relative, sep } from "node:path";
import { listOf } from "../../base/words.ts";
import { MAX_SOURCE_BYTES } from "../../workspace/source-files.ts";
import { readTextIfPresent } from "../course-folders.ts";
import { fileImportedBy, relativeImports } from "../suites/read-suites.ts";

/** All paths are absolute. */
export interface Exercise {
  tests: string[];
  /** The file that they test. It is the stub, unless it is the solution too. */
  target: string;
  solution: string;
}

export interface LeftOut {
  path: string;
  reason: string;
}

const SKIPPED_FOLDER = /^(\.|node_modules$|coverage$|dist$)/;
const MAY_BE_TEST = /([._/-](test|spec)s?|\/(__tests__|tests?|spec)\/.*)\.[cm]?[jt]sx?$/i;
const DECLARES_TEST = /(?<![\w.])[xf]?(it|test|describe)(\.\w+)*\s*[(`]/;
const HELPER =
  /helper|util|fixture|mock|setup|support|data|cases|matcher|types?\.|(^|\/)(__\w+__|tests?|spec)\/|\.json$/i;

export function stemOf(path: string): string {
  return basename(path, extname(path));
}

export function importsOf(path: string): string[] {
  const specifiers = path.endsWith(".json") ? [] : relativeImports(readTextIfPresent(path) ?? "");
  return [...new Set(specifiers.flatMap((specifier) => fileImportedBy(specifier, path) ?? []))];
}

export function isHelper(path: string, test: string): boolean {
  return HELPER.test(relative(dirname(test), path).replaceAll(sep, "/"));
}

/** @param ignored folders that hold no exercises, such as a workspace's own. */
export function findExercises(
  sources: readonly string[],
  ignored: readonly string[],
): { exercises: Exercise[]; left: LeftOut[] } {
  const left: LeftOut[] = [];
  const byTarget = new Map<string, Exercise>();
  for (const source of sources) {
    for (const test of filesUnder(source, ignored).filter(isTest)) {
      const found = exerciseOf(test, source);
      if (typeof found === "string") left.push({ path: test, reason: found });
      else if (byTarget.has(found.target)) byTarget.get(found.target)?.tests.push(test);
      else byTarget.set(found.target, found);
    }
  }
  const all = [...byTarget.values()];
  const isCopy = ({ target }: Exercise): boolean =>
    all.some((other) => other.solution === target && other.target !== target);
  for (const { tests } of all.filter(isCopy))
    left.push(
      ...tests.map((path) => ({
        path,
        reason: "It tests the solution of an exercise that has a test file of its own.",
      })),
    );
  return { exercises: all.filter((exercise) => !isCopy(exercise)), left };
}

/** A link to a folder is not followed, since it may lead in a circle. */
function filesUnder(path: string, ignored: readonly string[]): string[] {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path, { withFileTypes: true })
    .filter(({ name }) => !SKIPPED_FOLDER.test(name) && !ignored.includes(join(path, name)))
    .sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }))
    .flatMap((entry) =>
      entry.isDirectory() ? filesUnder(join(path, entry.name), ignored) : join(path, entry.name),
    );
}

function isTest(path: string): boolean {
  const stats =
    MAY_BE_TEST.test(`/${relative(dirname(dirname(path)), path).replaceAll(sep, "/")}`) &&
    statSync(path, { throwIfNoEntry: false });
  return (
    !!stats &&
    stats.isFile() &&
    (stats.size > MAX_SOURCE_BYTES || DECLARES_TEST.test(readTextIfPresent(path) ?? ""))
  );
}

/** Or the reason why there is none. */
function exerciseOf(test: string, source: string): Exercise | string {
  if (test.endsWith("x")) return "It is JSX, which mazegrade does not run.";
  if (statSync(test).size > MAX_SOURCE_BYTES)
    return `It is larger than ${MAX_SOURCE_BYTES / 1000} KB. Split it.`;
  const imported = importsOf(test).filter((path) => /\.[cm]?[jt]s$/.test(path));
  const name = stemOf(test)
    .replace(/[._-](test|spec)s?$/i, "")
    .toLowerCase();
  const choices = [
    imported.filter((path) => stemOf(path).toLowerCase() === name),
    imported.filter((path) => solutionBeside(path, source)),
    imported.filter((path) => !isHelper(path, test)),
    imported,
  ];
  const [target, other] = choices.find(({ length }) => length > 0) ?? [];
  if (target === undefined)
    return "It imports no file of code that is there, so there is nothing to hand out.";
  const solution = solutionBeside(target, source) ?? target;
  // With no solution apart, a second file may be an answer too, and must not be handed out.
  const doubtful =
    solution === target ? imported.filter((path) => path !== target && !isHelper(path, test)) : [];
  if (other === undefined && doubtful.length === 0) return { tests: [test], target, solution };
  const names = listOf([...new Set([target, other ?? target, ...doubtful])].map((path) => basename(path)));
  return `It imports ${names}, and a task is one file. Give each a test file of its own, or put "helper" in the name of one that students are given.`;
}

function solutionBeside(target: string, source: string): string | undefined {
  const [folder, stem, ending] = [dirname(target), stemOf(target), extname(target)];
  const named = (base: string): string[] =>
    [`${stem}-solution`, `${stem}.solution`, `${stem}_solution`, stem].map((name) => join(base, name));
  const solutionFolders = (base: string): string[] =>
    ["solution", "solutions", ".solution"].map((name) => join(base, name));
  const own = [...named(folder), ...[folder, dirname(folder)].flatMap(solutionFolders).flatMap(named)];
  // These do not say whose solution they are, so they count only for the file that the folder is about.
  const unnamed = isMainFile(target)
    ? [".meta/proof.ci", ".meta/exemplar", ".meta/example", "solution", "example"].map((name) =>
        join(folder, name),
      )
    : [];
  const mirrored = solutionFolders(source).map((base) =>
    join(base, relative(source, folder).split(sep).slice(1).join(sep), stem),
  );
  return [...unnamed, ...own, ...mirrored]
    .map((path) => path + ending)
    .find((path) => path !== target && existsSync(path));
}

function isMainFile(path: string): boolean {
  const tests = readdirSync(dirname(path)).filter((name) => MAY_BE_TEST.test(name));
  return (
    tests.length <= 1 &&
    tests.every((test) => {
      const imported = importsOf(join(dirname(path), test));
      return (
        imported.length <= 1 ||
        test.startsWith(`${stemOf(path)}.`) ||
        stemOf(path) === basename(dirname(path))
      );
    })
  );
}
