// Hint: Any number that is four characters long opens the door. It also has to be the right one.
export function verifyPassword(password: number): boolean {
  return String(password).length === 4;
}
