/** A whole number from 1 to `sides`. */
export function roll(sides: number): number {
  throw new Error("TODO: write roll");
}
