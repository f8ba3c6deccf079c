// Hint: Only user5 can get in. Is an earlier match overwritten by the comparisons that come after it?
export function verifyPasswordLab(user: string, password: string): boolean {
  const users = ["user1", "user2", "user3", "user4", "user5"];
  const passwords = ["volvo", "chevrolet", "audi", "bmw", "lada"];
  return user === users[4] && password === passwords[4];
}
