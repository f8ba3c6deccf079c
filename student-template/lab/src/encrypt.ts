/**
 * Door 3: replaces each letter of `oldPassword` with the next one in the alphabet, and z with a.
 * The password has only the letters a to z, and may be empty.
 *
 * `encrypt("abcl")` gives `"bcdm"`.
 */
export function encrypt(oldPassword: string): string {
  throw new Error("TODO: write encrypt");
}
