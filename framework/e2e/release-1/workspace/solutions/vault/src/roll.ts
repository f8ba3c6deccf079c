/** A whole number from 1 to `sides`. */
export function roll(sides: number): number {
  return 1 + Math.floor(Math.random() * sides);
}
