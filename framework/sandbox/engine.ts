import { readFileSync } from "node:fs";
import variant from "@jitl/quickjs-wasmfile-release-sync";
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSContext,
  type QuickJSHandle,
} from "quickjs-emscripten-core";
import { libPath } from "../base/lib-path.ts";
import { MEMORY_MEGABYTES, STACK_BYTES } from "./limits.ts";
import type { Program, Thrown } from "./protocol.ts";
import { Snapshot } from "./snapshot.ts";

/** QuickJS asks whether to stop once in this many steps. */
export const STEPS_PER_POLL = 10_000;

const PAGES = MEMORY_MEGABYTES * 16;
const JOBS_PER_BATCH = 1000;

/** The host's side of one case. */
export interface Supervisor {
  /** Whether the guest must stop. */
  poll(): boolean;
  outOfMemory(): void;
  answer(plea: string): string;
}

/** An error that the guest's own code could not catch, or that came from compiling a module. */
export class Uncaught extends Error {
  constructor(readonly thrown: Thrown) {
    super(thrown.message);
  }
}

let compiled: Promise<WebAssembly.Module> | undefined;

/**
 * One QuickJS instance. It has no files, network or processes: its only way out is the supervisor.
 * Nothing in it is ever freed, since going back to a snapshot undoes everything at once.
 */
export class Engine {
  /** An exception passed through the WebAssembly frames, which leaves the instance unfit for use. */
  broken = false;
  private supervisor: Supervisor | undefined;
  private readonly entrances: Record<"answer" | "define", QuickJSHandle>;
  private readonly empty: Snapshot;
  private loaded: Snapshot;

  /** @param guest the file in lib/ that holds the sandbox's first code. */
  static async create(guest = "guest.js"): Promise<Engine> {
    compiled ??= WebAssembly.compile(readFileSync(libPath("quickjs.wasm")));
    // QuickJS's own memory limit misses large allocations. A memory that cannot grow misses none.
    const wasmMemory = new WebAssembly.Memory({ initial: PAGES, maximum: PAGES });
    const options = { wasmMemory, wasmModule: await compiled };
    const quickjs = await newQuickJSWASMModuleFromVariant(newVariant(variant, options));
    return new Engine(quickjs.newRuntime().newContext(), wasmMemory, guest);
  }

  private constructor(
    private readonly context: QuickJSContext,
    private readonly memory: WebAssembly.Memory,
    guest: string,
  ) {
    memory.grow = (): never => {
      this.supervisor?.outOfMemory();
      throw new RangeError("The sandbox's memory is full.");
    };
    context.runtime.setMaxStackSize(STACK_BYTES);
    context.runtime.setInterruptHandler(() => this.supervisor?.poll() ?? false);
    const host = context.newFunction("host", (plea) =>
      context.newString(this.supervisor?.answer(context.getString(plea)) ?? ""),
    );
    const prelude = `(host) => {${readFileSync(libPath(guest), "utf8")}\nreturn guest.start(host)}`;
    const started = this.call(this.compile(prelude, "sandbox"), [host]);
    this.entrances = {
      answer: context.getProp(started, "answer"),
      define: context.getProp(started, "define"),
    };
    this.empty = this.loaded = new Snapshot(memory);
  }

  /** Compiles a program in place of the last one. None of it runs yet. */
  load({ modules }: Program): void {
    this.supervisor = undefined;
    this.loaded = this.empty;
    this.empty.restore();
    for (const [path, { code, imports }] of Object.entries(modules)) {
      // The code starts on a line of its own, so that its columns are not shifted.
      const factory = this.compile(`(function (exports, require, module, __expose) {\n${code}\n})`, path);
      const texts = [path, JSON.stringify(imports)].map((text) => this.context.newString(text));
      this.call(this.entrances.define, texts.toSpliced(1, 0, factory));
    }
    this.loaded = new Snapshot(this.memory);
  }

  /** Goes back to the moment after `load`: no trace of any earlier case is left, not even in a prototype. */
  reset(supervisor: Supervisor): void {
    this.loaded.restore();
    this.supervisor = supervisor;
  }

  send(request: string): string {
    const argument = this.context.newString(request);
    const reply = this.call(this.entrances.answer, [argument]);
    const text = this.context.getString(reply);
    argument.dispose();
    reply.dispose();
    return text;
  }

  /** Runs some of the jobs that promises have queued, and says whether any are left. */
  runJobs(): boolean {
    this.guarded(() => this.context.runtime.executePendingJobs(JOBS_PER_BATCH));
    return this.context.runtime.hasPendingJob();
  }

  private compile(code: string, path: string): QuickJSHandle {
    return this.unwrap(this.guarded(() => this.context.evalCode(code, path, { type: "global" })));
  }

  private call(callee: QuickJSHandle, args: QuickJSHandle[]): QuickJSHandle {
    return this.unwrap(this.guarded(() => this.context.callFunction(callee, this.context.undefined, args)));
  }

  private unwrap(result: { value?: QuickJSHandle; error?: QuickJSHandle | undefined }): QuickJSHandle {
    if (!result.error) return result.value as QuickJSHandle;
    const { error } = result;
    const read = (key: string): string => {
      if (this.context.typeof(error) !== "object" || this.context.eq(error, this.context.null)) return "";
      const field = this.context.getProp(error, key);
      return this.context.typeof(field) === "string" ? this.context.getString(field) : "";
    };
    const [name, message, stack] = this.guarded(
      () => [read("name"), read("message"), read("stack")] as const,
    );
    throw new Uncaught({ type: name, name, message, stack: stack.slice(0, 3000) });
  }

  private guarded<T>(enter: () => T): T {
    try {
      return enter();
    } catch (error) {
      this.broken = true;
      throw error;
    }
  }
}
