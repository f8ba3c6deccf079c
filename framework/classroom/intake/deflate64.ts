// Windows packs large zips with Deflate64, which Node's zlib lacks. This is zlib's own decoder for it, as
// zlib-streams builds it. That package's wrapper is a stream, and a submission is read synchronously.
import { readFileSync } from "node:fs";
import { libPath } from "../../platform/node/lib-path.ts";

export const DEFLATE64_FILE = "zlib.wasm";

interface Decoder {
  memory: WebAssembly.Memory;
  malloc(bytes: number): number;
  inflate9_new(): number;
  inflate9_init_raw(stream: number): number;
  /** Gives the bytes written, with zlib's status in the highest byte. */
  inflate9_process(stream: number, from: number, given: number, to: number, room: number, flush: 0): number;
  inflate9_last_consumed(stream: number): number;
}

const CHUNK = 64 * 1024;

let compiled: WebAssembly.Module | undefined;

/** Gives at most `size` bytes, and fewer if the data is damaged. */
export function inflate64(packed: Buffer, size: number): Buffer {
  compiled ??= new WebAssembly.Module(readFileSync(libPath(DEFLATE64_FILE)));
  const zlib = new WebAssembly.Instance(compiled).exports as unknown as Decoder;
  const [input, output, stream] = [zlib.malloc(CHUNK), zlib.malloc(CHUNK), zlib.inflate9_new()];
  zlib.inflate9_init_raw(stream);
  const contents = Buffer.alloc(size);
  let [read, written] = [0, 0];
  for (let status = 0; status === 0 && written < size; ) {
    const given = packed.copy(Buffer.from(zlib.memory.buffer), input, read, read + CHUNK);
    const result = zlib.inflate9_process(stream, input, given, output, CHUNK, 0);
    written += Buffer.from(zlib.memory.buffer, output, result & 0xffffff).copy(contents, written);
    read += zlib.inflate9_last_consumed(stream);
    status = result >> 24;
  }
  return contents.subarray(0, written);
}
