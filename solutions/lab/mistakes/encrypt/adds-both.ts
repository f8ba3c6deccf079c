// Hint: A "z" gives two characters: the "a", and then the one after "z" as well. Only one of the two lines
// that add a letter should run.
export function encrypt(oldPassword: string): string {
  return [...oldPassword]
    .map((letter) => (letter === "z" ? "a" : "") + String.fromCharCode(letter.charCodeAt(0) + 1))
    .join("");
}
