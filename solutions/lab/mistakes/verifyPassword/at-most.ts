// Hint: Every number below the code opens the door too. Only the code itself should.
export function verifyPassword(password: number): boolean {
  return password <= 1234;
}
