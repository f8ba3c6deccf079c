// Hint: Only user1 can get in. Does your code get as far as the other four?
export function verifyPasswordLab(user: string, password: string): boolean {
  const users = ["user1", "user2", "user3", "user4", "user5"];
  const passwords = ["volvo", "chevrolet", "audi", "bmw", "lada"];
  return user === users[0] && password === passwords[0];
}
