import type { Platform } from "../platform.ts";
import { scriptAddress } from "./assets.ts";

/** The build puts these at the top of each thread's script. QuickJS is in Base64. */
declare const mazegradeAssets: Record<string, string>;

let quickjs: WebAssembly.Module | undefined;

// A Worker drops the messages that come before it listens, and a thread listens only once it has started up.
const early: unknown[] = [];
let listener = (message: unknown): void => void early.push(message);
if (typeof document === "undefined") addEventListener("message", ({ data }) => listener(data));

export const platform: Platform = {
  readAsset: (name) => mazegradeAssets[name] as string,
  quickjs() {
    quickjs ??= new WebAssembly.Module(
      Uint8Array.from(atob(platform.readAsset("quickjs.wasm")), (byte) => byte.charCodeAt(0)),
    );
    return quickjs;
  },
  startThread(name, { onMessage, onEnd }) {
    const worker = scriptAddress(name).then((address) => {
      const started = new Worker(address);
      started.onmessage = ({ data }) => onMessage(data);
      started.onerror = ({ message }) =>
        onEnd(new Error(message ?? "This browser would not start the grader."));
      return started;
    });
    worker.catch(onEnd);
    const withWorker = (act: (started: Worker) => void): Promise<void> => worker.then(act, () => undefined);
    return {
      post: (message) => void withWorker((started) => started.postMessage(message)).catch(onEnd),
      terminate: () => withWorker((started) => started.terminate()),
    };
  },
  parent: {
    post: (message) => postMessage(message),
    onMessage(next) {
      listener = next;
      for (const message of early.splice(0)) next(message);
    },
  },
  processorTime: () => performance.now(),
  hasSmallStack: true,
};
