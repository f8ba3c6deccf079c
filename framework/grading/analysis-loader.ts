// Starts the analysis thread. Most of its bundle is the TypeScript compiler, which starts much faster from
// V8's code cache. A cache fits only the V8 that made it, so it is made here, on the first run.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { Script } from "node:vm";
import { crc32 } from "node:zlib";
import { libPath } from "../base/lib-path.ts";
import { writeIfPossible } from "../base/write-file.ts";

/** What the bundle exports. `warmedUp` is called once the compiler's usual paths have run. */
export type StartAnalysis = (warmedUp: () => void) => void;

const bundlePath = libPath("analysis.cjs");
const cachePath = libPath(".cache", `analysis-${process.versions.v8}-${process.arch}.bin`);
const source = readFileSync(bundlePath);

/** V8 checks neither that a cache is whole nor that it is of this source, so a checksum of both leads it. */
function checksumOf(cache: Buffer): Buffer {
  return Buffer.from(new Uint32Array([crc32(cache, crc32(source))]).buffer);
}

function readCache(): Buffer | undefined {
  try {
    const bytes = readFileSync(cachePath);
    return checksumOf(bytes.subarray(4)).equals(bytes.subarray(0, 4)) ? bytes.subarray(4) : undefined;
  } catch {
    return undefined;
  }
}

const cachedData = readCache();
const script = new Script(`(function (module, require, __filename, __dirname) {${source}\n})`, {
  filename: bundlePath,
  cachedData,
});
let isCached = cachedData !== undefined && !script.cachedDataRejected;

const bundle = { exports: {} as { start: StartAnalysis } };
script.runInThisContext()(bundle, createRequire(bundlePath), bundlePath, libPath());
bundle.exports.start(() => {
  if (isCached) return;
  isCached = true;
  const cache = script.createCachedData();
  writeIfPossible(cachePath, Buffer.concat([checksumOf(cache), cache]));
});
