import type { Install } from "./library.ts";

const METHODS: Record<string, string[]> = {
  Collator: ["compare"],
  DateTimeFormat: ["format", "formatToParts", "formatRange"],
  DisplayNames: ["of"],
  ListFormat: ["format", "formatToParts"],
  NumberFormat: ["format", "formatToParts", "formatRange"],
  PluralRules: ["select"],
  RelativeTimeFormat: ["format", "formatToParts"],
  Segmenter: ["segment"],
};

export const install: Install = ({ ask }) => {
  const types = Object.entries(METHODS).map(([type, methods]) => {
    // As in Node, it can be called with or without `new`, and a method can be passed on by itself.
    function Formatter(locale?: unknown, options?: object): object {
      const formatter = Object.create(Formatter.prototype);
      const call = (method: string, args: unknown[]): unknown =>
        ask(["built-in", "intl", [type, locale, options && { ...options }, method, args]]);
      for (const method of methods)
        formatter[method] = (...args: unknown[]) => call(method, sendable(type, args));
      formatter.resolvedOptions = () => call("resolvedOptions", []);
      // An unknown locale or option is refused here, and not at the first use.
      formatter.resolvedOptions();
      return formatter;
    }
    return [type, Formatter];
  });
  Object.assign(globalThis, { Intl: Object.fromEntries(types) });
};

function sendable(type: string, [first, second]: unknown[]): unknown[] {
  // The date that is left out is the sandbox's, and not the host's.
  if (type === "DateTimeFormat") return [first ?? Date.now(), second];
  return [type === "ListFormat" ? Array.from((first ?? []) as string[]) : first, second];
}
