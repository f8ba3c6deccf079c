// Hint: A "z" stays a "z". Which letter should take its place?
export function encrypt(oldPassword: string): string {
  return [...oldPassword]
    .map((letter) => (letter === "z" ? "z" : String.fromCharCode(letter.charCodeAt(0) + 1)))
    .join("");
}
