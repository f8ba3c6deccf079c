// Hint: Only "z" goes wrong. Which letter should follow it?
export function encrypt(oldPassword: string): string {
  return [...oldPassword].map((letter) => String.fromCharCode(letter.charCodeAt(0) + 1)).join("");
}
