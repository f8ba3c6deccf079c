// What people bring from C, Java, Python and the browser, and what JavaScript has instead.

const JAVA_TYPE = String.raw`\b(int|float|double|long|char|bool|boolean|String|string|number|void)(\s*\[\s*\])*`;

/** Tried on a line that does not parse, with its strings and comments blanked out. A second hint is for JavaScript. */
export const FOREIGN_SYNTAX: readonly (readonly [RegExp, string, string?])[] = [
  [/\bdef\s+\w+\s*\(/, "def is Python. A function starts with the word function, and its body goes in { }."],
  [/\belif\b|\belseif\b/, "Write else if, as two words."],
  [/(?<=[\w)\]"]\s+)(and|or)\s+(?=[\w("!-])/, "Write && for and, and || for or."],
  [/\bnot\s+[\w(]/, "Write ! for not."],
  [/(?<!\S)#(\s|$)/, "A comment starts with //, not with #."],
  [/\bfor\s+\w+(\s*,\s*\w+)*\s+in\b/, "This is Python's loop. Write for (const item of items) { }."],
  [/\bfor\s*\(\s*\w+\s+\w+\s*:\s*[\w.]+\s*\)/, "This is Java's loop. Write for (const item of items) { }."],
  [/\b(if|while)\s+[^(\s]/, "The condition goes in round brackets: if (condition) { }."],
  [
    /\bif\s*\(.*\)\s*(&&|\|\|)\s*\(.*\)\s*\{/,
    "The whole condition needs one more pair of round brackets: add ( after if, and ) before {.",
  ],
  [/\belse\s*\(.*\)\s*\{/, "else takes no condition. Write else if (condition), or plain else."],
  [
    new RegExp(String.raw`\bnew\s+${JAVA_TYPE}\s*[[{]`),
    "An array is written [1, 2, 3], or [] when it starts empty.",
  ],
  [
    new RegExp(String.raw`(?<![:|<]\s*)${JAVA_TYPE}\s+[a-zA-Z_]\w*\s*[=;,()[]`),
    "The type goes after the name, and a variable starts with let or const: let count: number = 0.",
    "A variable starts with let or const, and a function with function. Neither has a type: let count = 0.",
  ],
  [/\bfor\s*\([^;]*,[^;]*,[^;]*\)/, "The three parts of a for loop are separated by ; and not by commas."],
  [
    /\b(If|For|While|Switch|Let|Const|Function|Export)\b/,
    "The words of the language are written in small letters.",
  ],
  [/\b(let|const|var)\s+(let|const|var)\b/, "A variable starts with one of let and const, not with both."],
  [
    /\b(let|const|var)\s+(new|case|class|default|delete|do|in|this|switch|return|function|export)\b/,
    "That word belongs to the language, so it cannot name a variable. Choose a longer name.",
  ],
  [
    /\b(let|const|var)\s+\w+\s+(?!of\b|in\b)\w+/,
    "A name cannot have a space in it. Join the words, as in rowCount.",
  ],
  [/=<|<>/, "The comparisons are written <=, >= and !==."],
];

const NO_INPUT = "Your function gets its input through its parameters, and nobody is there to type.";
const NO_OUTSIDE = "Your code runs in a sandbox, with no files, network or process to reach.";
const NO_PAGE = "There is no web page here. Use the parameters, and return the answer.";
const PRINTING = "To print, write console.log(...). To give the answer, use return.";

/** Names that exist somewhere else. */
export const FOREIGN_NAMES: ReadonlyMap<string, string> = new Map([
  ...all(["prompt", "confirm", "input", "readline", "readLine", "scanf", "Scanner", "cin"], NO_INPUT),
  ...all(["fetch", "__dirname", "__filename", "XMLHttpRequest", "WebSocket", "Deno", "Bun"], NO_OUTSIDE),
  ...all(["document", "window", "alert", "localStorage"], NO_PAGE),
  ...all(["sleep", "Thread"], "To wait, write await new Promise((resolve) => setTimeout(resolve, 1000))."),
  ...all(["print", "printf", "println", "System", "cout", "Console"], PRINTING),
  ...all(
    ["URL", "crypto"],
    "Node has it, but the sandbox does not. Use the methods of strings and numbers instead.",
  ),
  ...all(["True", "False", "TRUE", "FALSE"], "Write true and false in small letters."),
  ...all(["None", "NULL", "nil"], "Write null."),
  ...all(["len", "strlen", "sizeof"], "The length is a property: write word.length."),
  ["process", NO_OUTSIDE],
  ["process.stdin", NO_INPUT],
  ["range", "Count with for (let i = 0; i < n; i++)."],
  ["str", "Write String(value)."],
  ...all(["int", "float", "Integer"], "Write Number(value), or Math.trunc(value) to drop the decimals."),
  ["ord", "Write letter.charCodeAt(0)."],
  ["chr", "Write String.fromCharCode(code)."],
  ["strcmp", "Strings are compared with ===."],
  ...all(["abs", "min", "max", "floor", "sqrt", "round"], "It belongs to Math: write Math. in front of it."),
]);

/** In place of those, for a program, which has no parameters and returns nothing. */
export const FOREIGN_IN_PROGRAMS: ReadonlyMap<string, string> = new Map([
  ...all(
    ["confirm", "input", "readLine", "scanf", "Scanner", "cin"],
    'To read a line, write const line = prompt("Your question? ").',
  ),
  ...all(["print", "printf", "println", "System", "cout", "Console"], "To print, write console.log(...)."),
  ...all(
    ["document", "window", "localStorage"],
    "There is no web page here. Read with prompt(), and print with console.log(...).",
  ),
  [
    "readline",
    'Start the file with const readline = require("node:readline"), or read a line with prompt().',
  ],
]);

/** Methods that exist somewhere else. */
export const FOREIGN_METHODS: ReadonlyMap<string, string> = new Map([
  ...all(
    ["length", "size", "len"],
    "The length is a property, not a function: write .length with no brackets.",
  ),
  ...all(["append", "add", "push_back"], "Add to an array with .push(value), and to a string with +=."),
  ...all(["equals", "equalsIgnoreCase", "compareTo"], "Strings and numbers are compared with ===."),
  ["contains", "Write .includes(value)."],
  ["index", "Write .indexOf(value)."],
  ["toCharArray", 'Write .split("").'],
  ["isEmpty", "Write .length === 0."],
  ["lower", "Write .toLowerCase()."],
  ["upper", "Write .toUpperCase()."],
  ["strip", "Write .trim()."],
]);

function all(names: string[], advice: string): [string, string][] {
  return names.map((name) => [name, advice]);
}
