import type { Request } from "../protocol.ts";
import { evaluate, exportedNames, findExport, forgetModules } from "./modules.ts";
import { settlementOf, watch } from "./promises.ts";

const { apply, construct, has } = Reflect;
const { keys } = Object;

type Fields = Record<string | symbol, unknown>;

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
        request[3],
      );
    case "construct":
      return construct(request[1] as typeof Object, request[2]);
    case "watch":
      return watch(request[1]);
    case "settled":
      return settlementOf(request[1]);
    case "evaluate":
      return evaluate(request[1], request[2]);
  }
}
