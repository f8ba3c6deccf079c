// Hint: The digits 1, 2, 3 and 4 open the door in any order. Their order matters.
export function verifyPassword(password: number): boolean {
  return [...String(password)].sort().join("") === "1234";
}
