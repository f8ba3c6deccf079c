// Hint: You count each w up to two cells from the x. Only those that touch it count.
export function countCharacters(matrix: string[][]): number {
  const cells = matrix.flat();
  const x = cells.indexOf("x");
  const isNear = (at: number): boolean =>
    Math.abs((at >> 3) - (x >> 3)) <= 2 && Math.abs((at % 8) - (x % 8)) <= 2;
  return cells.filter((cell, at) => cell === "w" && isNear(at)).length;
}
