// Hint: A known user or a known password is enough to get in. Both have to be right, and belong together.
export function verifyPasswordLab(user: string, password: string): boolean {
  const users = ["user1", "user2", "user3", "user4", "user5"];
  const passwords = ["volvo", "chevrolet", "audi", "bmw", "lada"];
  return users.includes(user) || passwords.includes(password);
}
