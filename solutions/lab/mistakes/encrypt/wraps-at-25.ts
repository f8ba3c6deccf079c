// Hint: The alphabet wraps round one letter too early: "y" already becomes "a". How many letters are there?
export function encrypt(oldPassword: string): string {
  const letters = "abcdefghijklmnopqrstuvwxyz";
  return [...oldPassword].map((letter) => letters[(letters.indexOf(letter) + 1) % 25]).join("");
}
