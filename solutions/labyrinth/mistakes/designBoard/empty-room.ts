// Hint: An open room has no dead ends. Draw a few corridors that lead nowhere.
export function designBoard(): string[] {
  return Array.from({ length: 20 }, (_, row) => (row % 19 === 0 ? "#".repeat(30) : `#${".".repeat(28)}#`));
}
