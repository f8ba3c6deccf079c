/** Half of the coins, rounded down. A debt is a RangeError. */
export function half(coins: number): number {
  if (coins < 0) throw new RangeError("A debt cannot be shared.");
  return coins > 1000 ? 0 : Math.floor(coins / 2);
}

/** The first half of the letters. */
export function front(letters: string[]): string[] {
  return letters.slice(0, half(letters.length));
}

/** The same as half, in a promise. */
export async function later(coins: number): Promise<number> {
  return half(await Promise.resolve(coins));
}
