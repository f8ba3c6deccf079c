import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

/** The text of a file in any encoding that an editor saves, with no BOM and with `\n` ending each line. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, encodingWithoutBom(bytes))
    .replace(/^\uFEFF+/, "")
    .replace(/\r*\n|\r/g, "\n");
}

/** UTF-16 shows by the zero byte beside each of the first ASCII characters. */
function encodingWithoutBom(bytes: Uint8Array): string {
  const [a, b, c, d] = bytes;
  if (a && b === 0 && c && d === 0) return "utf-16le";
  if (a === 0 && b && c === 0 && d) return "utf-16be";
  try {
    new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    return "utf-8";
  } catch {
    return "windows-1252";
  }
}
