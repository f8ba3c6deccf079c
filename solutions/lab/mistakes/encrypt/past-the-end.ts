// Hint: Only "z" goes wrong: your code looks one place past the end of the alphabet, and finds undefined
// there.
export function encrypt(oldPassword: string): string {
  const letters = "abcdefghijklmnopqrstuvwxyz";
  return [...oldPassword].map((letter) => String(letters[letters.indexOf(letter) + 1])).join("");
}
