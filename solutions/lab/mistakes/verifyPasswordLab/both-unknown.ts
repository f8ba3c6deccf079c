// Hint: An unknown user gets in with an unknown password. What do your two searches give when neither finds
// anything?
export function verifyPasswordLab(user: string, password: string): boolean {
  const users = ["user1", "user2", "user3", "user4", "user5"];
  const passwords = ["volvo", "chevrolet", "audi", "bmw", "lada"];
  return users.indexOf(user) === passwords.indexOf(password);
}
