// The guest's way out.
import { decode, encode, TooLarge } from "../codec.ts";
import type { Plea, Reply } from "../protocol.ts";
import { rebuildError } from "./errors.ts";
import { guestHandles } from "./handles.ts";

let send: (plea: string) => string;

/** The guest's objects that the host has handles to. */
export const own: unknown[] = [];
export const handles = guestHandles(ask, own);

export function connect(host: typeof send): void {
  send = host;
}

export function ask(plea: Plea): unknown {
  const reply = decode(send(encode(plea, { handles })), handles) as Reply;
  if (reply[0] === "value") return reply[1];
  throw reply[0] === "throw" ? rebuildError(reply[1]) : new TooLarge();
}
