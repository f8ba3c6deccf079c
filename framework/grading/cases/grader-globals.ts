// A grader's `run` is synchronous, so it can never wait for a promise or a timer of the host's. While a case runs,
// those that it makes are made in the sandbox instead, and share the student's queue and clock.
import type { Session } from "../../sandbox/session.ts";

const NAMES = ["Promise", "setTimeout", "clearTimeout", "setInterval", "clearInterval"];

let current: Session | undefined;
const promises = new WeakSet<object>();

/** What the course's code is given under those names. */
export const GRADER_GLOBALS = Object.fromEntries(NAMES.map((name) => [name, forwarded(name)]));

export function within<T>(session: Session, action: () => T): T {
  current = session;
  try {
    return action();
  } finally {
    current = undefined;
  }
}

export function isGradersPromise(session: Session, value: unknown): boolean {
  if (session.owns(value)) return promises.has(value as object);
  // Nothing else will look at it, and a rejection that nobody handles would end the thread.
  return value instanceof Promise && Boolean(value.catch(() => undefined));
}

function forwarded(name: string): object {
  const inSandbox = (session: Session, member: string | null, args: unknown[]): object => {
    const made = session.request(["global", name, member, args]) as object;
    if (name !== "Promise") return made;
    promises.add(made);
    const written = args.map((argument) => session.transcript.show(argument)).join(", ");
    session.transcript.nameExport(made, member === "new" ? "promise" : `Promise.${member}(${written})`);
    return made;
  };
  return new Proxy(Reflect.get(globalThis, name) as typeof Object, {
    apply: (native, self, args) =>
      current ? inSandbox(current, null, args) : Reflect.apply(native, self, args),
    construct: (native, args, target) =>
      current ? inSandbox(current, "new", args) : Reflect.construct(native, args, target),
    get(native, key) {
      const [member, session] = [Reflect.get(native, key), current];
      const isMethod = typeof member === "function" && typeof key === "string" && Object.hasOwn(native, key);
      return session && isMethod ? (...args: unknown[]) => inSandbox(session, key, args) : member;
    },
  });
}
