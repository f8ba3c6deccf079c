/** Half of the coins, rounded down. A debt is a RangeError. */
export function half(coins: number): number {
  throw new Error("TODO: write half");
}

/** The first half of the letters. */
export function front(letters: string[]): string[] {
  throw new Error("TODO: write front");
}

/** The same as half, in a promise. */
export async function later(coins: number): Promise<number> {
  throw new Error("TODO: write later");
}
