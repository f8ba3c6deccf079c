// The parts of Node that few programs use. Each is a bundle of its own, and is loaded only for code that names it.
import type { HostRequest } from "../protocol.ts";

/** What a library's bundle exports as `install`. */
export type Install = (guest: {
  ask(request: HostRequest): unknown;
  provideBuiltIn(name: string, exports: unknown): void;
}) => void;

/** By the name of its file in this folder. */
export const LIBRARIES: Record<string, RegExp> = {
  assert: /require\(["'`](node:)?(assert|util)\b/,
  buffer: /\bBuffer\b|require\(["'`](node:)?buffer\b/,
  encoding: /\b(btoa|atob|TextEncoder|TextDecoder)\b/,
  intl: /\bIntl\b/,
};

/** The file in lib/ that holds each one's code, by name. */
export const LIBRARIES_FILE = "guest-libraries.json";
