// Hint: Capital letters are accepted in place of small ones. The spelling has to be exact.
export function verifyPasswordLab(user: string, password: string): boolean {
  const users = ["user1", "user2", "user3", "user4", "user5"];
  const passwords = ["volvo", "chevrolet", "audi", "bmw", "lada"];
  return passwords[users.indexOf(user.toLowerCase())] === password.toLowerCase();
}
