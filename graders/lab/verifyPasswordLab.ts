import { defineTask, type Random } from "mazegrade";
import type * as Code from "../../solutions/lab/src/verifyPasswordLab.ts";

type Login = [user: string, password: string];

const run = ({ verifyPasswordLab }: typeof Code, login: Login): boolean => verifyPasswordLab(...login);

const USERS = [1, 2, 3, 4, 5].map((number) => `user${number}`);
const PASSWORDS = "volvo chevrolet audi bmw lada".split(" ");
const RIGHT = USERS.map((user, index): Login => [user, PASSWORDS[index] ?? ""]);

/** Names that `name in object` and `object[name]` find on every object. */
const INHERITED = ["constructor", "toString", "__proto__", "length"];

const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

const nearMisses = RIGHT.flatMap(([user, password]): Login[] => [
  [user.toUpperCase(), password],
  [capitalised(user), password],
  [user, password.toUpperCase()],
  [user, capitalised(password)],
  [user, password.slice(0, -1)],
  [user, password.slice(1)],
  [user, `${password}1`],
  [user, `${password} `],
  [`${user}0`, password],
  [` ${user}`, password],
  [user.replace("user", "user0"), password],
  [user.replace("user", "test"), password],
  [password, user],
  ["user", user.slice(-1) + password],
  [user + password, ""],
]);

/** A right login with one letter put into its password. */
function misspelt(random: Random): Login {
  const [user, password] = random.pick(RIGHT);
  return [user, [...password].toSpliced(random.int(1, password.length - 1), 0, random.word(1)).join("")];
}

// Every check has right and wrong logins, so that always giving one answer earns nothing.
export default defineTask<typeof Code>({
  file: "verifyPasswordLab.ts",
  title: "Enter the lab",
  device: { kind: "login" },
})
  .check("pairs each user with their own password", {
    examples: [
      [["user1", "volvo"], true],
      [["user1", "audi"], false],
    ],
    inputs: USERS.flatMap((user) => PASSWORDS.map((password): Login => [user, password])),
    generate: (random): Login => [
      random.pick(USERS),
      random.shuffle(PASSWORDS).slice(0, random.int(2, 3)).join(""),
    ],
    count: 5,
    run,
  })
  .check("refuses unknown users and unknown passwords", {
    examples: [
      [["user3", "audi"], true],
      [["user6", "audi"], false],
    ],
    inputs: [
      ...["", "user", "user0", "user6", ...INHERITED].flatMap((user) =>
        ["", "undefined", "volvo", "lada"].map((password): Login => [user, password]),
      ),
      ...USERS.flatMap((user) => ["", "saab", user].map((password): Login => [user, password])),
    ],
    generate: (random): Login => [`user${random.int(6, 999)}`, random.pick(PASSWORDS)],
    count: 5,
    run,
  })
  .check("needs the exact spelling", {
    examples: [[["user4", "bmw"], true]],
    inputs: nearMisses,
    generate: misspelt,
    count: 5,
    run,
  })
  .check("answers each login by itself", {
    inputs: [RIGHT, RIGHT.toReversed()].flatMap((logins) => [
      logins.flatMap((login): Login[] => [login, [login[0], "saab"]]),
      logins.flatMap((login) => [login, login]),
    ]),
    generate: (random, size): Login[] =>
      random.shuffle([
        random.pick(RIGHT),
        [random.word(size), random.pick(PASSWORDS)],
        [random.pick(USERS), random.word(size)],
      ]),
    count: 10,
    *run(code, logins: Login[]) {
      for (const login of logins) yield run(code, login);
    },
  });
