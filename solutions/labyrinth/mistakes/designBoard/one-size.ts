// Hint: This board will do for a maze. A crawler needs a larger one, and one large board may serve both.
export function designBoard(): string[] {
  const comb = Array.from({ length: 18 }, () => `#${".#".repeat(10)}`);
  return ["#".repeat(21), `#${".".repeat(19)}#`, ...comb, "#".repeat(21)];
}
