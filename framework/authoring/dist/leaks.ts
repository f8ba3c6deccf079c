import { join } from "node:path";
import type { Files } from "../../analysis/files.ts";
import { decodeText } from "../../base/decode.ts";
import { Fault } from "../../base/fault.ts";
import { PACK_FILE } from "../../workspace/pack.ts";
import type { Exam, Outcome } from "../check/outcome.ts";
import { readTextIfPresent, shownPath } from "../course-folders.ts";
import type { Contents } from "./contents.ts";
import { findLeak, MOSTLY, secretsOf } from "./scan.ts";

/** Looks for solution code in all that the teacher wrote and students receive. */
export function checkForLeaks(exam: Exam, contents: Contents): Outcome {
  const { folders, solutions, pack, stubs, mistakes } = exam;
  const isStub = (path: string): boolean => stubs.some((stub) => stub.path === path);
  // A file that the template and the solutions hold alike, and that is no task's, is given on purpose.
  const withheld: Files = Object.fromEntries(
    Object.entries(solutions).filter(([path, text]) => isStub(path) || pack.given[path] !== text),
  );
  const secrets = secretsOf(withheld);
  const faults: Fault[] = [];
  const scan = (file: string, text: string, share = MOSTLY): void => {
    const leak = findLeak(text, secrets, share);
    if (!leak || faults.some(({ place }) => place?.file === file)) return;
    const origin = `${shownPath(folders, folders.solutions, leak.secret.file)}:${leak.secret.line}`;
    const reason = `Students would receive this, and it holds the code of ${origin}. Remove it. Code that they are meant to have goes in a file of its own, the same in the template and the solutions.`;
    faults.push(new Fault(reason, { file, line: leak.line }));
  };

  for (const [path, bytes] of Object.entries(contents).filter(([path]) => !path.startsWith("lib/"))) {
    const text = decodeText(bytes);
    const isStripped = stubs.some((stub) => stub.path === path && stub.state === "absent");
    const file = shownPath(folders, isStripped ? folders.solutions : folders.template, path);
    // Starter code may be most of the answer, as in a bug hunt. Its comments may not.
    scan(file, text, isStub(path) ? 1 : MOSTLY);
    if (isStub(path)) scan(file, commentsOf(text));
  }
  for (const file of JSON.parse(pack.sources?.map ?? "{}").sources ?? []) {
    scan(file, withoutComments(readTextIfPresent(join(folders.root, file)) ?? ""));
  }
  for (const { file, hint } of mistakes) scan(file, hint);
  if (faults.length === 0) scan(`lib/${PACK_FILE}`, pack.code);
  return { claim: "no solution code is in what students receive", faults };
}

const COMMENT = /(\/\/.*|\/\*[\s\S]*?\*\/)/;

/** Both keep the line breaks of what they leave out, so that line numbers hold. */
function commentsOf(text: string): string {
  return text
    .split(COMMENT)
    .map((part, index) => (index % 2 ? part : part.replace(/[^\n]/g, "")))
    .join("");
}

function withoutComments(text: string): string {
  return text
    .split(COMMENT)
    .map((part, index) => (index % 2 ? part.replace(/[^\n]/g, "") : part))
    .join("");
}
