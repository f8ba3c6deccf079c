// Hint: Any number with 1234 somewhere in it opens the door. The whole number has to be the code.
export function verifyPassword(password: number): boolean {
  return String(password).includes("1234");
}
