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
