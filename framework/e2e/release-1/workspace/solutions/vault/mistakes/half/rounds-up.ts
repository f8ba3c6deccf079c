// Hint: An odd coin is left over,
// and goes to nobody.
import { half as right } from "../../src/half.ts";

export { front, later } from "../../src/half.ts";
export const half = (coins: number): number => right(coins) + (coins % 2);
