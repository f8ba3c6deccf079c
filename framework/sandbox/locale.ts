import type { LocaleMethod } from "./protocol.ts";

/** Answers as Node does, but in one language and one time zone, so that every machine grades alike. */
export function localize(method: LocaleMethod, value: unknown, args: unknown[]): string | number {
  if (method === "localeCompare") {
    const [other, locale = "en-US", options] = args as [string, string?, Intl.CollatorOptions?];
    return String(value).localeCompare(other, locale, options);
  }
  const [locale = "en-US", options] = args as [string?, object?];
  if (typeof value === "number" || typeof value === "bigint") return value.toLocaleString(locale, options);
  if (!(value instanceof Date)) throw new TypeError("This value has no form for a locale.");
  const inZone = { timeZone: "UTC", ...options };
  if (method === "toLocaleDateString") return value.toLocaleDateString(locale, inZone);
  if (method === "toLocaleTimeString") return value.toLocaleTimeString(locale, inZone);
  return value.toLocaleString(locale, inZone);
}
