import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CHECKOUT, folderWith, run } from "./command.ts";
import { IS_THOROUGH } from "./thorough.ts";

async function succeed(cwd: string, ...command: string[]): Promise<string> {
  const { status, stdout, output } = await run(cwd, command);
  expect(status, output).toBe(0);
  return stdout;
}

/** The checkout as it stands, committed to a repository of its own. */
async function repository(): Promise<string> {
  const repo = folderWith();
  const files = await succeed(
    CHECKOUT,
    "git",
    "ls-files",
    "-z",
    "--cached",
    "--others",
    "--exclude-standard",
  );
  for (const file of files.split("\0").filter((name) => name && existsSync(name)))
    cpSync(file, join(repo, file));
  await succeed(repo, "git", "init");
  await succeed(repo, "git", "add", ".");
  await succeed(
    repo,
    "git",
    "-c",
    "user.name=test",
    "-c",
    "user.email=test@example.invalid",
    "commit",
    "-m",
    "test",
  );
  return repo;
}

/** Packs what is built, since building again would pull lib/ from under the other tests. */
async function tarball(): Promise<string> {
  const copy = await repository();
  cpSync(join(CHECKOUT, "lib"), join(copy, "lib"), { recursive: true });
  return join(copy, (await succeed(copy, "npm", "pack", "--silent")).trim());
}

test.each([
  ["a tarball", tarball],
  ...(IS_THOROUGH ? [["a git URL", async () => `git+file://${await repository()}`] as const] : []),
])("installed from %s, it makes a course and its zip", { timeout: 400_000 }, async (_, source) => {
  const project = folderWith({ "package.json": '{ "type": "module" }' });
  await succeed(project, "npm", "install", "--prefer-offline", "--no-audit", await source());
  await succeed(project, "npx", "mazegrade", "init", "course");
  const workspace = join(project, "course");
  expect(await succeed(workspace, "make", "dist")).toContain("dist/intro.zip");
  await succeed(workspace, process.execPath, join(CHECKOUT, "node_modules/typescript/bin/tsc"));

  const load = (name: string) =>
    run(project, [
      process.execPath,
      "-e",
      `import("${name}").then((api) => console.log(typeof api.defineTask))`,
    ]);
  expect((await load("mazegrade")).stdout).toBe("function\n");
  expect((await load("mazegrade/lib/teacher.mjs")).stderr).toContain("ERR_PACKAGE_PATH_NOT_EXPORTED");
  expect(
    await succeed(project, "npx", "mazegrade", "grade", "node_modules/mazegrade/solutions/lab"),
  ).toContain("100/100");
});
