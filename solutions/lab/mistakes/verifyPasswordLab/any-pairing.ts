// Hint: Any of the five passwords works for any of the five users. Each user has only their own.
export function verifyPasswordLab(user: string, password: string): boolean {
  const users = ["user1", "user2", "user3", "user4", "user5"];
  const passwords = ["volvo", "chevrolet", "audi", "bmw", "lada"];
  return users.includes(user) && passwords.includes(password);
}
