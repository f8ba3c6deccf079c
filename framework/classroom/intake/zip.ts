// Reads single entries from anywhere in a zip, since a class's download can be larger than memory.
// No library fits. fflate needs all of the bytes at once. yauzl silently drops entries when their count has
// wrapped round. zip.js keeps 7 KB for each entry, which is gigabytes for a class that zipped node_modules.

import { isUtf8 } from "node:buffer";
import { crc32, inflateRawSync } from "node:zlib";
import iconv from "iconv-lite";
import { Fault } from "../../base/fault.ts";
import { count } from "../../base/words.ts";
import { inflate64 } from "./deflate64.ts";
import { MAX_ZIP_ENTRIES } from "./limits.ts";

export interface Bytes {
  size: number;
  slice(offset: number, length: number): Buffer;
}

export interface ZipEntry {
  name: string;
  isLink: boolean;
  size: number;
  read(): Buffer;
}

interface Packing {
  size: number;
  packedSize: number;
  offset: number;
  method: number;
  checksum: number;
  isEncrypted: boolean;
}

const END = Buffer.from("PK\x05\x06", "latin1");
const END_64_LOCATOR = 0x07064b50;
const HEADER = { signature: 0x02014b50, length: 46 };
const IN_ZIP_64 = 0xffffffff;
const METHOD = { stored: 0, deflated: 8, deflated64: 9 };
const EXTRA = { wideNumbers: 0x0001, unicodePath: 0x7075 };
const FILE_TYPE = { mask: 0o170000, link: 0o120000 };
const DAMAGED = "It is damaged, or is not a zip.";

export function bytesOf(buffer: Buffer): Bytes {
  return { size: buffer.length, slice: (offset, length) => buffer.subarray(offset, offset + length) };
}

export function* zipEntries(zip: Bytes): Generator<ZipEntry> {
  let { offset, entries } = directoryOf(zip);
  if (entries > MAX_ZIP_ENTRIES) throw new Fault(`It holds more than ${count(MAX_ZIP_ENTRIES, "file")}.`);
  // Some programs let the count wrap round at 65,536, so the headers are read for as long as they go on.
  for (; entries > 0 || isHeaderAt(zip, offset); entries--) {
    const header = take(zip, offset, HEADER.length);
    if (header.readUInt32LE(0) !== HEADER.signature) throw new Fault(DAMAGED);
    const nameLength = header.readUInt16LE(28);
    const rest = take(zip, offset + HEADER.length, nameLength + header.readUInt16LE(30));
    offset += HEADER.length + rest.length + header.readUInt16LE(32);
    const packing = packingOf(header, rest.subarray(nameLength));
    const isLink = (header.readUInt16LE(40) & FILE_TYPE.mask) === FILE_TYPE.link;
    yield {
      name: nameOf(rest.subarray(0, nameLength), rest.subarray(nameLength)),
      isLink,
      size: packing.size,
      read: () => unpack(zip, packing),
    };
  }
}

function isHeaderAt(zip: Bytes, offset: number): boolean {
  return take(zip, offset, 4).readUInt32LE(0) === HEADER.signature;
}

function directoryOf(zip: Bytes): { offset: number; entries: number } {
  // The last record has 22 bytes and a comment. Before it, a large zip has 20 that lead to wider numbers.
  const length = Math.min(zip.size, 20 + 22 + 0xffff);
  const tail = take(zip, zip.size - length, length);
  const at = length < 22 ? -1 : tail.lastIndexOf(END, length - 22);
  if (at < 0) throw new Fault(DAMAGED);
  if (at < 20 || tail.readUInt32LE(at - 20) !== END_64_LOCATOR)
    return { offset: tail.readUInt32LE(at + 16), entries: tail.readUInt16LE(at + 10) };
  const end = take(zip, Number(tail.readBigUInt64LE(at - 12)), 56);
  return { offset: Number(end.readBigUInt64LE(48)), entries: Number(end.readBigUInt64LE(32)) };
}

function packingOf(header: Buffer, extras: Buffer): Packing {
  const wide = wideNumbersIn(extras);
  const numberAt = (at: number): number => {
    const narrow = header.readUInt32LE(at);
    return narrow === IN_ZIP_64 ? (wide.shift() ?? narrow) : narrow;
  };
  return {
    size: numberAt(24),
    packedSize: numberAt(20),
    offset: numberAt(42),
    method: header.readUInt16LE(10),
    checksum: header.readUInt32LE(16),
    isEncrypted: (header.readUInt16LE(8) & 1) === 1,
  };
}

function extraField(extras: Buffer, id: number): Buffer {
  for (let at = 0; at + 4 <= extras.length; at += 4 + extras.readUInt16LE(at + 2))
    if (extras.readUInt16LE(at) === id) return extras.subarray(at + 4, at + 4 + extras.readUInt16LE(at + 2));
  return extras.subarray(0, 0);
}

function wideNumbersIn(extras: Buffer): number[] {
  const field = extraField(extras, EXTRA.wideNumbers);
  return Array.from({ length: field.length >> 3 }, (_, index) => Number(field.readBigUInt64LE(index * 8)));
}

/** Windows writes names in the code page of DOS. Some tools add the true name, with a checksum of the other. */
function nameOf(bytes: Buffer, extras: Buffer): string {
  const field = extraField(extras, EXTRA.unicodePath);
  if (field.length > 5 && field.readUInt32LE(1) === crc32(bytes)) return field.toString("utf8", 5);
  return isUtf8(bytes) ? bytes.toString() : iconv.decode(bytes, "cp437");
}

function unpack(zip: Bytes, { size, packedSize, offset, method, checksum, isEncrypted }: Packing): Buffer {
  if (isEncrypted) throw new Fault("It is locked with a password.");
  if (!Object.values(METHOD).includes(method))
    throw new Fault(
      "It is compressed in an unusual way. Only the usual ones, Deflate and Deflate64, are read.",
    );
  if (packedSize > size * 2 + 1024) throw new Fault(DAMAGED);
  const local = take(zip, offset, 30);
  const packed = take(zip, offset + 30 + local.readUInt16LE(26) + local.readUInt16LE(28), packedSize);
  const contents =
    method === METHOD.stored || size === 0 ? packed.subarray(0, size) : inflated(packed, size, method);
  if (contents?.length !== size || crc32(contents) !== checksum) throw new Fault(DAMAGED);
  return contents;
}

/** Stops at the size that the zip declared, so that a false one cannot get past the limits. */
function inflated(packed: Buffer, size: number, method: number): Buffer | undefined {
  if (method === METHOD.deflated64) return inflate64(packed, size);
  try {
    return inflateRawSync(packed, { maxOutputLength: size });
  } catch {
    return undefined;
  }
}

function take(zip: Bytes, offset: number, length: number): Buffer {
  if (offset + length > zip.size) throw new Fault(DAMAGED);
  return zip.slice(offset, length);
}
