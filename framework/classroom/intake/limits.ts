export const MEGABYTE = 1_000_000;

/** Entries in one zip, be it the whole class's. */
export const MAX_ZIP_ENTRIES = 2_000_000;

// The rest hold for each submission by itself.
export const MAX_ZIP_BYTES = 200 * MEGABYTE;
export const MAX_UNPACKED_BYTES = 400 * MEGABYTE;
export const MAX_CODE_BYTES = 5 * MEGABYTE;
export const MAX_FILES = 20_000;
export const MAX_ZIP_DEPTH = 3;
export const MAX_FOLDER_DEPTH = 20;

export function overLimit(bytes: number, limit: number): string {
  return `${Math.ceil(bytes / MEGABYTE)} MB, and the limit is ${limit / MEGABYTE} MB`;
}
