import type { IncomingMessage } from "node:http";

/** Far more than anyone types into a device. */
const MAX_BODY_BYTES = 64 * 1024;

/** An answer other than 200. Its message is the body. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

// Any port will do, since an editor that forwards the game from a container may change it.
const LOOPBACK_HOST = /^(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/i;

/** Keeps other sites out: they could otherwise read the student's code through the student's own browser. */
export function refuseForeign({ headers: { host = "", origin } }: IncomingMessage): void {
  if (!LOOPBACK_HOST.test(host)) throw new Refusal(403, "The game answers only at localhost.");
  if (origin !== undefined && origin.toLowerCase() !== `http://${host.toLowerCase()}`) {
    throw new Refusal(403, "The game answers only its own page.");
  }
}

export async function readJson(request: IncomingMessage): Promise<unknown> {
  if (!/^application\/json\b/i.test(request.headers["content-type"] ?? ""))
    throw new Refusal(415, "Send JSON.");
  const tooLarge = new Refusal(413, `That is too much to run. Keep it under ${MAX_BODY_BYTES / 1024} KB.`);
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
    throw new Refusal(400, "The request is not valid JSON.");
  }
}
