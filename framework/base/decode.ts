// What Windows-1252 has where Latin-1 has control codes. Node's own decoder gets these wrong in some releases.
const WINDOWS_1252_EXTRAS = "€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ";

/** The text of a file in any encoding that an editor saves, with no BOM and with `\n` ending each line. */
export function decodeText(bytes: Uint8Array): string {
  return decodeBytes(bytes)
    .replace(/^\uFEFF+/, "")
    .replace(/\r*\n|\r/g, "\n");
}

function decodeBytes(bytes: Uint8Array): string {
  const utf16 = utf16Order(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    const hasUtf8Mark = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
    if (hasUtf8Mark) return new TextDecoder().decode(bytes);
    const letters = Array.from(
      bytes,
      (byte) => WINDOWS_1252_EXTRAS[byte - 0x80] ?? String.fromCharCode(byte),
    );
    return letters.join("");
  }
}

/** Without a BOM, UTF-16 shows by the zero byte beside each of the first ASCII characters. */
function utf16Order([a, b, c, d]: Uint8Array): "utf-16le" | "utf-16be" | undefined {
  if ((a === 0xff && b === 0xfe) || (a && b === 0 && c && d === 0)) return "utf-16le";
  if ((a === 0xfe && b === 0xff) || (a === 0 && b && c === 0 && d)) return "utf-16be";
  return undefined;
}
