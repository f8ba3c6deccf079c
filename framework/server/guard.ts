import type { IncomingMessage } from "node:http";
import { BadRequest } from "../base/fault.ts";

/** Far more than anyone types into a device. */
const MAX_BODY_BYTES = 64 * 1024;

// Any port will do, since an editor that forwards the game from a container may change it.
const LOOPBACK_HOST = /^(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/i;

/** Keeps other sites out: they could otherwise read the student's code through the student's own browser. */
export function refuseForeign({ headers: { host = "", origin } }: IncomingMessage): void {
  if (!LOOPBACK_HOST.test(host)) throw new BadRequest("The game answers only at localhost.", 403);
  if (origin !== undefined && origin.toLowerCase() !== `http://${host.toLowerCase()}`) {
    throw new BadRequest("The game answers only its own page.", 403);
  }
}

export async function readJson(request: IncomingMessage): Promise<unknown> {
  if (!/^application\/json\b/i.test(request.headers["content-type"] ?? ""))
    throw new BadRequest("Send JSON.", 415);
  const tooLarge = new BadRequest(`That is too much to run. Keep it under ${MAX_BODY_BYTES / 1024} KB.`, 413);
  if (Number(request.headers["content-length"]) > MAX_BODY_BYTES) throw tooLarge;
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    size += chunk.length;
    if (size > MAX_BODY_BYTES) throw tooLarge;
    chunks.push(chunk);
  }
  try {
    return JSON.parse(Buffer.concat(chunks).toString());
  } catch {
    throw new BadRequest("The request is not valid JSON.");
  }
}
