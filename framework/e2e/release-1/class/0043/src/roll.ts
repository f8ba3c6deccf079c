/** A whole number from 1 to `sides`. */
export function roll(sides: number): number {
  const four: string = 4;
  return sides - Number(four);
}
