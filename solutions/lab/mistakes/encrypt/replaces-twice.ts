// Hint: A letter that was already replaced gets replaced again, when a later round finds it. Build a new
// string, and leave the old one as it is.
export function encrypt(oldPassword: string): string {
  const letters = "abcdefghijklmnopqrstuvwxyz";
  let text = oldPassword;
  for (const letter of oldPassword)
    text = text.replace(letter, letters.charAt((letters.indexOf(letter) + 1) % 26));
  return text;
}
