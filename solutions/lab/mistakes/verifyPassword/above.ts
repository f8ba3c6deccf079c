// Hint: The numbers above the code open the door, and the code itself does not. Which comparison asks for
// equal?
export function verifyPassword(password: number): boolean {
  return password > 1234;
}
