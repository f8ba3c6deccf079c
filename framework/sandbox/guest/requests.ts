import { REMEMBERED_CALLS } from "../limits.ts";
import type { Request } from "../protocol.ts";
import { setRecording } from "./console.ts";
import { advance, waitFor } from "./event-loop.ts";
import { handles } from "./host.ts";
import { evaluate, exportedNames, findExport, forgetModules } from "./modules.ts";

const { apply, construct, has } = Reflect;
const { keys } = Object;

type Fields = Record<string | symbol, unknown>;

/** The arguments of the latest calls, for `tools.after`. */
const recentArguments: unknown[][] = [];
let calls = 0;

// Requests are read by index: destructuring an array would call an iterator, which student code can replace.
export function perform(request: Request, own: readonly unknown[]): unknown {
  switch (request[0]) {
    case "restart":
      return forgetModules();
    case "export":
      return findExport(request[1], request[2]);
    case "exports":
      return exportedNames(request[1]);
    case "get":
      return (request[1] as Fields)[request[2]];
    case "set":
      return Reflect.set(request[1] as Fields, request[2], request[3]);
    case "has":
      return has(request[1] as Fields, request[2]);
    case "keys":
      return keys(request[1] as Fields);
    case "instanceof":
      return request[1] instanceof (request[2] as typeof Object);
    case "apply":
      return apply(
        own[request[1]] as () => unknown,
        request[2] === null ? undefined : own[request[2]],
        remember(request[3]),
      );
    case "construct":
      return construct(request[1] as typeof Object, remember(request[2]));
    case "settle":
      return waitFor(request[1]);
    case "advance":
      return advance(request[1]);
    case "record-output":
      return setRecording(request[1]);
    case "argument":
      return asLeft(recentArguments[request[1] % REMEMBERED_CALLS]?.[request[2]]);
    case "global":
      return callGlobal(request[1], request[2], request[3]);
    case "evaluate":
      return evaluate(request[1], request[2]);
  }
}

function remember(args: unknown[]): unknown[] {
  recentArguments[calls++ % REMEMBERED_CALLS] = args;
  return args;
}

/** An instance of the grader's would go back as the original, without the changes made to its copy. */
function asLeft(argument: unknown): unknown {
  return handles.isForeign(argument as object) ? { ...(argument as object) } : argument;
}

function callGlobal(name: string, member: string | null, args: unknown[]): unknown {
  const owner = Reflect.get(globalThis, name);
  return member === "new" ? construct(owner, args) : apply(member ? owner[member] : owner, owner, args);
}
