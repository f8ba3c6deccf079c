import { createHash } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { unzipSync, zipSync } from "fflate";
import { Fault } from "../../base/fault.ts";
import { makeDraftFolder } from "../../platform/node/draft-folder.ts";
import { type Contents, readContents } from "./contents.ts";

/** Lists a distribution's files with their hashes, so that the next one can tell them from somebody's work. */
const MANIFEST = "lib/manifest.json";

/** What running the grader or opening the folder leaves behind. */
const LITTER = /^lib\/\.cache\/|(^|\/)(\.DS_Store|Thumbs\.db|desktop\.ini)$/;

/** A fixed date makes the same course give the same zip. */
const ZIP_DATE = "2020-01-01T12:00:00";

export function withManifest(contents: Contents): Contents {
  const hashes = Object.fromEntries(Object.entries(contents).map(([path, bytes]) => [path, hashOf(bytes)]));
  return { ...contents, [MANIFEST]: Buffer.from(JSON.stringify(hashes, null, 2)) };
}

/** Throws unless everything that `place` would replace was written by an earlier `place`. */
export function refuseToOverwriteWork(out: string, id: string): void {
  const [folder, zip] = [join(out, id), join(out, `${id}.zip`)];
  const advice = "Nothing was written. Move it away or delete it, or choose another folder with --out.";
  if (existsSync(folder)) {
    const foreign = statSync(folder).isDirectory()
      ? firstForeign(readContents(folder, readdirSync(folder)))
      : "";
    if (foreign !== undefined) {
      throw new Fault(`This was added or changed since the last distribution, and would be lost. ${advice}`, {
        file: join(folder, foreign),
      });
    }
  }
  if (existsSync(zip) && firstForeign(unzipped(zip, id)) !== undefined) {
    throw new Fault(`This is not a distribution as mazegrade wrote it, and would be lost. ${advice}`, {
      file: zip,
    });
  }
}

/** Puts `<id>/` and `<id>.zip` into `out`. The earlier ones go only once the new ones are whole. */
export function place(out: string, id: string, contents: Contents): { zipBytes: number } {
  const entries = Object.entries(contents).map(([path, bytes]) => [`${id}/${path}`, bytes]);
  const zip = zipSync(Object.fromEntries(entries), { mtime: ZIP_DATE });
  refuseToOverwriteWork(out, id);
  const staging = makeDraftFolder(out, ".staging-");
  const [folder, previous] = [join(out, id), join(staging, "previous")];
  try {
    writeContents(join(staging, "next"), contents);
    writeContents(staging, { "next.zip": zip });
    if (existsSync(folder)) renameSync(folder, previous);
    renameSync(join(staging, "next"), folder);
    renameSync(join(staging, "next.zip"), join(out, `${id}.zip`));
  } catch (error) {
    if (existsSync(previous)) {
      rmSync(folder, { recursive: true, force: true });
      renameSync(previous, folder);
    }
    throw error;
  } finally {
    rmSync(staging, { recursive: true, force: true });
  }
  return { zipBytes: zip.length };
}

export function writeContents(root: string, contents: Readonly<Record<string, Uint8Array | string>>): void {
  for (const [path, bytes] of Object.entries(contents)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    try {
      writeFileSync(join(root, path), bytes);
    } catch (error) {
      // An error in mid-write names no file, and so no disk.
      throw Object.assign(error as Error, { path: join(root, path) });
    }
  }
}

function firstForeign({ [MANIFEST]: manifest, ...contents }: Contents): string | undefined {
  const listed = new TextDecoder().decode(manifest);
  const isOurs = ([path, bytes]: [string, Uint8Array]): boolean =>
    LITTER.test(path) || listed.includes(`${JSON.stringify(path)}: "${hashOf(bytes)}"`);
  return Object.entries(contents).find((entry) => !isOurs(entry))?.[0];
}

function unzipped(path: string, id: string): Contents {
  const bytes = readFileSync(path);
  try {
    return Object.fromEntries(
      Object.entries(unzipSync(bytes)).map(([name, data]) => [name.replace(`${id}/`, ""), data]),
    );
  } catch {
    return { [path]: bytes };
  }
}

function hashOf(bytes: Uint8Array): string {
  return createHash("sha256").update(bytes).digest("hex");
}
