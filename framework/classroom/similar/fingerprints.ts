import { WinnowFilter } from "@dodona/dolos-core";
import type { Tokens } from "../../analysis/tokens.ts";

/** Stands for a run of tokens, and says which lines that spans. */
export type Fingerprint = [hash: number, from: number, to: number];

/** By path. */
export type Fingerprints = Record<string, Fingerprint[]>;

/** About two lines. A shorter run is too often the same by chance. */
const RUN = 16;
/** One fingerprint is kept of every few runs, so a copy is sure to show from RUN + WINDOW tokens on. */
const WINDOW = 4;

/** The hash of every run in the template. */
export function templateHashes(files: Record<string, Tokens>): Set<number> {
  const every = new WinnowFilter(RUN, 1);
  return new Set(
    Object.values(files).flatMap(({ tokens }) => every.fingerprints(tokens).map(({ hash }) => hash)),
  );
}

export function fingerprintsOf(files: Record<string, Tokens>, template: ReadonlySet<number>): Fingerprints {
  const filter = new WinnowFilter(RUN, WINDOW);
  const entries = Object.entries(files).map(([path, { tokens, lines }]) => {
    const own = filter.fingerprints(tokens).filter(({ hash }) => !template.has(hash));
    return [
      path,
      own.map(({ hash, start, stop }): Fingerprint => [hash, lines[start] ?? 0, lines[stop] ?? 0]),
    ];
  });
  return Object.fromEntries(entries);
}
