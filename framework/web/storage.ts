// A browser may refuse storage, and the game goes on without it.

/** Pages that are opened from files may share one storage. */
export function storageKey(key: string): string {
  return `mazegrade:${key}`;
}

export function remember(key: string, value: unknown): void {
  try {
    localStorage.setItem(storageKey(key), JSON.stringify(value));
  } catch {}
}

export function recall(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(storageKey(key)) ?? "null");
  } catch {
    return null;
  }
}

export function forget(key: string): void {
  try {
    localStorage.removeItem(storageKey(key));
  } catch {}
}

/** The rest of each key that starts with `prefix`. */
export function keysUnder(prefix: string): string[] {
  const start = storageKey(prefix);
  try {
    return Object.keys(localStorage).flatMap((key) => (key.startsWith(start) ? key.slice(start.length) : []));
  } catch {
    return [];
  }
}
