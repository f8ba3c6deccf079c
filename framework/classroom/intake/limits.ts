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
  return `${limit < MEGABYTE ? Math.ceil((bytes * 10) / MEGABYTE) / 10 : Math.ceil(bytes / MEGABYTE)} MB, and the limit is ${limit / MEGABYTE} MB`;
}

/** Of write-ups and diagrams: how many are kept, and the most that one of each kind may have. */
export const MAX_DOCUMENTS = 10;
export const MAX_DOCUMENT_BYTES = {
  markdown: MEGABYTE / 10,
  text: MEGABYTE / 10,
  image: 2 * MEGABYTE,
  file: 20 * MEGABYTE,
};
