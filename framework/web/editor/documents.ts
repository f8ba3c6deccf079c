// The student's files as the editor holds them, and how they are kept in step with where they are stored.
import type { Assistance, AssistRequest } from "../../analysis/assist.ts";
import type { Files } from "../../analysis/files.ts";
import type { FileListing, Saved, SaveRequest } from "../../play/editing.ts";
import type { Client } from "../../play/protocol.ts";
import { forget, keysUnder, recall, remember } from "../storage.ts";

export interface Doc {
  text: string;
  /** What the stored file held when it was last seen. `null` is no file. */
  base: string | null;
  /** The stored file has changed too. Nothing is saved until the student has chosen. */
  theirs?: { text: string | null };
  /** Why it could not be saved. */
  refusal?: string;
  checked?: { text: string; errors: NonNullable<Assistance["errors"]> };
}

/** A text with a new error is most likely half typed, so it is given longer before it is called wrong. */
const PAUSE_MS = { usual: 600, whileBroken: 2400 };

const UNREACHABLE =
  "The game has stopped. What you type is kept in this browser, and is saved when it runs again.";

export function isUnsaved({ text, base }: Doc): boolean {
  return text !== (base ?? "");
}

export class Documents {
  listing: FileListing | undefined;
  readonly docs = new Map<string, Doc>();
  readonly listeners = new Set<() => void>();
  private readonly timers = new Map<string, ReturnType<typeof setTimeout>>();
  /** Reads and writes take turns, so that an old listing never passes for a change from outside. */
  private queue: Promise<unknown> = Promise.resolve();
  private readonly drafts: string;

  constructor(
    private readonly client: Client,
    course: string,
  ) {
    this.drafts = `${course}:draft:`;
  }

  /** With what has not been saved yet. */
  get files(): Files {
    const present = [...this.docs].filter(([, doc]) => doc.base !== null || isUnsaved(doc));
    return Object.fromEntries(present.map(([path, { text }]) => [path, text]));
  }

  /** A file that is not there is an empty one, until something is typed in it. */
  open(path: string): Doc {
    if (!this.docs.has(path)) this.docs.set(path, { text: "", base: null });
    return this.docs.get(path) as Doc;
  }

  /** Takes in what has changed elsewhere, and saves what is still unsaved. */
  async refresh(): Promise<void> {
    await this.inTurn(async () => {
      const reply = await this.client.request<FileListing>("files", {}).catch(() => undefined);
      if (!reply || !("answer" in reply)) return;
      if (!this.listing) this.recoverDrafts();
      this.listing = reply.answer;
      const { files } = reply.answer;
      for (const path of new Set([...Object.keys(files), ...this.docs.keys()]))
        this.takeIn(path, files[path] ?? null);
    });
    for (const [path, doc] of this.docs)
      if (isUnsaved(doc) && !this.timers.has(path) && !doc.refusal) void this.save(path);
  }

  edit(path: string, text: string): void {
    const doc = Object.assign(this.open(path), { text });
    this.keepDraft(path);
    this.after(path, PAUSE_MS.usual, async () => {
      const errors = await this.errorsIn(path, text);
      const finish = (): void => {
        doc.checked = { text, errors };
        void this.save(path);
      };
      if (doc.text !== text) return;
      const known = doc.checked?.errors.map(({ message }) => message) ?? [];
      if (errors.some(({ message, isSyntax }) => isSyntax || !known.includes(message)))
        this.after(path, PAUSE_MS.whileBroken, finish);
      else finish();
    });
    this.tell();
  }

  async check(path: string): Promise<void> {
    const doc = this.open(path);
    const { text } = doc;
    if (this.timers.has(path) || doc.checked?.text === text) return;
    doc.checked = { text, errors: await this.errorsIn(path, text) };
    this.tell();
  }

  saveAll(): Promise<unknown> {
    return Promise.all([...this.docs].filter(([, doc]) => isUnsaved(doc)).map(([path]) => this.save(path)));
  }

  /** Writes a whole file at once, or with `null` deletes it. Gives the reason if that could not be done. */
  put(path: string, text: string | null): Promise<string | undefined> {
    return this.inTurn(async () => {
      const doc = this.open(path);
      const reply = await this.write({ path, text, base: doc.theirs ? doc.theirs.text : doc.base });
      if ("refusal" in reply) return reply.refusal;
      if (reply.answer.text !== text) {
        this.takeIn(path, reply.answer.text);
        return `${path} has just been changed elsewhere. Look at it, and try again.`;
      }
      this.docs.set(path, { text: text ?? "", base: text });
      this.keepDraft(path);
      return undefined;
    });
  }

  /** Ends a conflict. */
  choose(path: string, whose: "mine" | "theirs"): void {
    const doc = this.open(path);
    const base = doc.theirs?.text ?? null;
    Object.assign(doc, { base, text: whose === "mine" ? doc.text : (base ?? ""), theirs: undefined });
    void this.save(path);
  }

  async assist(text: string, request: AssistRequest): Promise<Assistance> {
    const isCode = /\.[cm]?[jt]s$/.test(request.path);
    const reply = isCode
      ? await this.client.request<Assistance>("assist", { ...request, text }).catch(() => undefined)
      : undefined;
    return reply && "answer" in reply ? reply.answer : {};
  }

  private async errorsIn(path: string, text: string): Promise<NonNullable<Assistance["errors"]>> {
    return (await this.assist(text, { want: "errors", path })).errors ?? [];
  }

  private save(path: string): Promise<void> {
    clearTimeout(this.timers.get(path));
    this.timers.delete(path);
    return this.inTurn(async () => {
      const doc = this.open(path);
      const { text, base } = doc;
      if (isUnsaved(doc) && !doc.theirs) {
        const reply = await this.write({ path, text, base });
        doc.refusal = "refusal" in reply ? reply.refusal : undefined;
        if ("answer" in reply && reply.answer.text === text) doc.base = text;
        else if ("answer" in reply) this.takeIn(path, reply.answer.text);
      }
      this.keepDraft(path);
    });
  }

  private write(request: SaveRequest): Promise<{ answer: Saved } | { refusal: string }> {
    return this.client.request<Saved>("save", request).catch(() => ({ refusal: UNREACHABLE }));
  }

  private takeIn(path: string, stored: string | null): void {
    const doc = this.open(path);
    if (doc.refusal === UNREACHABLE) doc.refusal = undefined;
    if (stored === doc.base) doc.theirs = undefined;
    else if (isUnsaved(doc) && stored !== doc.text) doc.theirs = { text: stored };
    else Object.assign(doc, { text: stored ?? "", base: stored, theirs: undefined, refusal: undefined });
  }

  /** Each keystroke is noted at once, so that a crash or a reload before the save loses nothing. */
  private keepDraft(path: string): void {
    const doc = this.open(path);
    if (isUnsaved(doc)) remember(this.drafts + path, { text: doc.text, base: doc.base });
    else forget(this.drafts + path);
  }

  private recoverDrafts(): void {
    for (const path of keysUnder(this.drafts)) {
      const { text, base } = Object(recall(this.drafts + path)) as Partial<Doc>;
      if (typeof text === "string" && base !== undefined) this.docs.set(path, { text, base });
    }
  }

  private after(path: string, milliseconds: number, act: () => unknown): void {
    clearTimeout(this.timers.get(path));
    this.timers.set(path, setTimeout(act, milliseconds));
  }

  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = this.queue.then(work).finally(() => this.tell());
    this.queue = result.catch(() => undefined);
    return result;
  }

  private tell(): void {
    for (const listener of this.listeners) listener();
  }
}
