// Hint: Each letter moves one step back. It should move one step forward.
export function encrypt(oldPassword: string): string {
  const letters = "abcdefghijklmnopqrstuvwxyz";
  return [...oldPassword].map((letter) => letters.at(letters.indexOf(letter) - 1)).join("");
}
