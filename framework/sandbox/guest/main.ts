// The first code that runs inside QuickJS. It answers the host's requests, one JSON string at a time.
import { decode, encode, TooLarge } from "../codec.ts";
import type { Plea, Reply, Request } from "../protocol.ts";
import { installConsole } from "./console.ts";
import { describeThrown, rebuildError } from "./errors.ts";
import { guestHandles } from "./handles.ts";
import { defineModule } from "./modules.ts";
import { matchNode } from "./node-parity.ts";
import { installProbes } from "./probes.ts";
import { perform } from "./requests.ts";
import { installSeeded, reseed, wasSeedRead } from "./seeded.ts";

interface Entrances {
  answer(request: string, seed?: number): string;
  wasSeedRead(): boolean;
  define: typeof defineModule;
}

export function start(host: (plea: string) => string): Entrances {
  const own: unknown[] = [];
  const handles = guestHandles(ask, own);

  function ask(plea: Plea): unknown {
    const reply = decode(host(encode(plea, handles)), handles) as Reply;
    if (reply[0] === "value") return reply[1];
    throw reply[0] === "throw" ? rebuildError(reply[1]) : new TooLarge();
  }

  function answer(request: string, seed?: number): string {
    if (seed !== undefined) reseed(seed);
    try {
      return `["value",${encode(perform(decode(request, handles) as Request, own), handles)}]`;
    } catch (error) {
      return encode(error instanceof TooLarge ? ["too-large"] : ["throw", describeThrown(error)]);
    }
  }

  installSeeded();
  installConsole(ask);
  installProbes(ask);
  matchNode(ask);
  return { answer, wasSeedRead, define: defineModule };
}
