// A browser may refuse storage, and the game goes on without it.

export function remember(key: string, value: unknown): void {
  try {
    localStorage.setItem(`mazegrade:${key}`, JSON.stringify(value));
  } catch {}
}

export function recall(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(`mazegrade:${key}`) ?? "null");
  } catch {
    return null;
  }
}

export function forget(key: string): void {
  try {
    localStorage.removeItem(`mazegrade:${key}`);
  } catch {}
}

/** The rest of each key that starts with `prefix`. */
export function keysUnder(prefix: string): string[] {
  const start = `mazegrade:${prefix}`;
  try {
    return Object.keys(localStorage).flatMap((key) => (key.startsWith(start) ? key.slice(start.length) : []));
  } catch {
    return [];
  }
}
