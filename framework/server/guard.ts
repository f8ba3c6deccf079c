import { randomBytes, timingSafeEqual } from "node:crypto";
import type { IncomingMessage } from "node:http";
import { BadRequest, Fault } from "../base/fault.ts";

export interface Address {
  port: number;
  /** One more name that the game answers to, for an editor that forwards the port. */
  allowedHost?: string;
  /** What another site is told, in place of the game's words. */
  refusal?: string;
}

/** Far more than anyone types into a device. */
const MAX_RUN_BYTES = 64 * 1024;

// Any port will do, since an editor that forwards the game from a container may change it.
const LOOPBACK_HOST = /^(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/i;

const HOST = /^([\w-]+(\.[\w-]+)*|\[[\da-f:]+\])(:\d+)?$/;

/** The name, with its port if it has one, in what was given to `--allow-host`. A whole address will do. */
export function readAllowedHost(text: unknown): string {
  const host = String(text)
    .toLowerCase()
    .replace(/^https?:\/\/([^/]*).*/, "$1");
  if (typeof text === "string" && HOST.test(host)) return host;
  throw new Fault("--allow-host takes one name, as in --allow-host my-editor.example.com.");
}

/** Keeps other sites out: they could otherwise read the student's code through the student's own browser. */
export function refuseForeign({ headers }: IncomingMessage, { allowedHost, refusal }: Address): void {
  const host = headers.host?.toLowerCase() ?? "";
  const origin = headers.origin?.toLowerCase();
  const isAllowed = (name: string): boolean =>
    name === allowedHost || name.replace(/:\d+$/, "") === allowedHost;
  if (!LOOPBACK_HOST.test(host) && !isAllowed(host)) throw refusalOf(host, refusal);
  if (origin === undefined || origin === `http://${host}`) return;
  const site = /^https?:\/\/(.*)/.exec(origin)?.[1] ?? "";
  if (!isAllowed(site)) throw refusalOf(site, refusal);
}

function refusalOf(host: string, refusal?: string): BadRequest {
  // This is printed in a terminal, so only a plain name is repeated.
  const [site, name] = HOST.test(host) ? [host, host] : ["another site", "NAME"];
  const reason =
    refusal ??
    `the game answers only its own page, at localhost. If that is your cloud editor's address, start play with --allow-host ${name}`;
  return new BadRequest(`Refused a request from ${site}: ${reason}`, 403);
}

/** The page's address is `/<secret>/`. Other programs on this computer can reach the port, but do not know that. */
export const SECRET_IN_PATH = /^\/([\da-f]{32})(?=\/)/;

export function newSecret(): string {
  return randomBytes(16).toString("hex");
}

export function refuseWithout(secret: string, { url = "" }: IncomingMessage, advice: string): void {
  const given = SECRET_IN_PATH.exec(url)?.[1];
  if (!given || !timingSafeEqual(Buffer.from(given), Buffer.from(secret))) throw new BadRequest(advice, 401);
}

export async function readJson(request: IncomingMessage, maxBytes = MAX_RUN_BYTES): Promise<unknown> {
  if (!/^application\/json\b/i.test(request.headers["content-type"] ?? ""))
    throw new BadRequest("Send JSON.", 415);
  const tooLarge = new BadRequest(`That is too much to run. Keep it under ${maxBytes / 1024} KB.`, 413);
  if (Number(request.headers["content-length"]) > maxBytes) throw tooLarge;
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    size += chunk.length;
    if (size > maxBytes) throw tooLarge;
    chunks.push(chunk);
  }
  try {
    return JSON.parse(Buffer.concat(chunks).toString());
  } catch {
    throw new BadRequest("The request is not valid JSON.");
  }
}
