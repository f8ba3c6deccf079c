const FULL =
  "The disk is full, or you have used all of your share of it. Free some space, and run this again.";
const FORBIDDEN = "Check that you may read and write it, or choose another folder.";

const ADVICE: Record<string, string> = {
  ENOSPC: FULL,
  EDQUOT: FULL,
  EFBIG: "The file is larger than this disk, or your account, allows. Choose another folder.",
  EROFS: "That disk cannot be written to. Choose another folder.",
  EACCES: FORBIDDEN,
  // Windows gives these two for a file that is open elsewhere.
  EPERM: `If another program, such as Excel, has it open, close it there. ${FORBIDDEN}`,
  EBUSY: "If another program, such as Excel, has it open, close it there, and run this again.",
  EMFILE: "Too many files are open. Close some programs, and run this again.",
};

/** What the system refused, and how to fix that. `path` is for an error that names none. */
export function describeFileError(error: unknown, path?: string): string {
  const { code = "", message, path: named } = error as NodeJS.ErrnoException;
  const what = path ?? named;
  const advice = ADVICE[code];
  if (!advice)
    return `A file could not be used: ${message}. Check that it is there, and that you may read and write it.`;
  return `${what ?? "A file"} could not be used (${code}). ${advice}`;
}
