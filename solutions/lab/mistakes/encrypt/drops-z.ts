// Hint: Every "z" disappears from the answer. Which letter should take its place?
export function encrypt(oldPassword: string): string {
  return [...oldPassword]
    .map((letter) => (letter === "z" ? "" : String.fromCharCode(letter.charCodeAt(0) + 1)))
    .join("");
}
