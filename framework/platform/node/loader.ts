// Starts a bundle in lib/ from V8's code cache, which spares most of the time that compiling it takes.
// A cache fits only the V8 that made it, so it is made here, on the first run.

import { readFileSync } from "node:fs";
import { Script } from "node:vm";
import { isMainThread, workerData } from "node:worker_threads";
import { crc32 } from "node:zlib";
import type { Start } from "../platform.ts";
import { libPath } from "./lib-path.ts";
import { setFlags } from "./v8-flags.ts";
import { writeIfPossible } from "./write-file.ts";

const name: string = isMainThread ? "student" : workerData.bundle;
const bundlePath = libPath(`${name}.js`);
const cachePath = libPath(".cache", `${name}-${process.versions.v8}-${process.arch}.bin`);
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

/** Threads start quicker under the default flags, so the main thread leaves the change to them. */
function underDefaultFlags<T>(action: () => T): T {
  setFlags("default");
  const result = action();
  if (!isMainThread) setFlags("tuned");
  return result;
}

const cachedData = readCache();
// The build leaves only ASCII in a bundle, and makes it one function.
const text = source.toString("latin1");
const script = underDefaultFlags(() => new Script(text, { filename: bundlePath, cachedData }));
let isCached = cachedData !== undefined && !script.cachedDataRejected;

const bundle = { exports: {} as { start: Start } };
script.runInThisContext()(bundle, require, bundlePath, libPath());
bundle.exports.start(() => {
  if (isCached) return;
  isCached = true;
  const cache = underDefaultFlags(() => script.createCachedData());
  writeIfPossible(cachePath, Buffer.concat([checksumOf(cache), cache]));
});
