// The guest's way out.
import { decode, encode, TooLarge } from "../codec.ts";
import type { HostRequest, Reply } from "../protocol.ts";
import { rebuildError } from "./errors.ts";
import { guestHandles } from "./handles.ts";

let send: (request: string) => string;

/** The guest's objects that the host has handles to. */
export const own: unknown[] = [];
export const handles = guestHandles(ask, own);

export function connect(host: typeof send): void {
  send = host;
}

export function ask(request: HostRequest): unknown {
  const reply = decode(send(encode(request, { handles })), handles) as Reply;
  if (reply[0] === "value") return reply[1];
  throw reply[0] === "throw" ? rebuildError(reply[1]) : new TooLarge();
}
