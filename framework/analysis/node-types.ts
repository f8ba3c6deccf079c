/** Types for the parts of Node that the sandbox has. They are looser than Node's own, so that no good use is faulted. */
export const NODE_TYPES = `
declare const process: {
  /** write prints a text with no line break after it. */
  stdout: { write(text: string): boolean };
  stderr: { write(text: string): boolean };
  env: Record<string, string | undefined>;
  argv: string[];
  nextTick(job: () => void): void;
};

declare const global: typeof globalThis;
declare const require: { (name: string): any; main?: unknown };
declare const module: { exports: any };

interface ImportMeta {
  url: string;
  main?: boolean;
}

interface SymbolConstructor {
  readonly dispose: unique symbol;
  readonly asyncDispose: unique symbol;
}
interface Disposable {
  [Symbol.dispose](): void;
}
interface AsyncDisposable {
  [Symbol.asyncDispose](): PromiseLike<void>;
}

/** Writes a text in Base64. */
declare function btoa(text: string): string;
declare function atob(base64: string): string;

declare class TextEncoder {
  encode(text?: string): Uint8Array<ArrayBuffer>;
}
declare class TextDecoder {
  constructor(encoding?: string, options?: { fatal?: boolean; ignoreBOM?: boolean });
  decode(bytes?: ArrayBufferView | ArrayBuffer): string;
}

interface Buffer extends Uint8Array {
  toString(encoding?: string, start?: number, end?: number): string;
  [method: string]: any;
}
declare const Buffer: {
  from(data: string | ArrayLike<number> | ArrayBuffer, encoding?: string): Buffer;
  alloc(size: number, fill?: string | number): Buffer;
  [method: string]: any;
};

declare module "node:assert" {
  function assert(value: unknown, message?: string | Error): asserts value;
  namespace assert {
    function ok(value: unknown, message?: string | Error): asserts value;
    function fail(message?: string | Error): never;
${[
  "equal",
  "strictEqual",
  "deepEqual",
  "deepStrictEqual",
  "notEqual",
  "notStrictEqual",
  "notDeepEqual",
  "notDeepStrictEqual",
  "match",
  "doesNotMatch",
]
  .map((name) => `    function ${name}(actual: unknown, expected: unknown, message?: string | Error): void;`)
  .join("\n")}
    function throws(action: () => unknown, ...expected: unknown[]): void;
    function doesNotThrow(action: () => unknown, ...expected: unknown[]): void;
    function rejects(action: unknown, ...expected: unknown[]): Promise<void>;
    function doesNotReject(action: unknown, ...expected: unknown[]): Promise<void>;
    function ifError(value: unknown): void;
    class AssertionError extends Error {}
    const strict: typeof assert;
  }
  export = assert;
}
${["assert", "assert/strict", "node:assert/strict"]
  .map(
    (name) => `declare module "${name}" {\n  import assert = require("node:assert");\n  export = assert;\n}`,
  )
  .join("\n")}
${["buffer", "console", "perf_hooks", "process", "util"]
  .map((name) => `declare module "${name}";\ndeclare module "node:${name}";`)
  .join("\n")}
`;
