import { useContext, useEffect, useMemo, useReducer } from "preact/hooks";
import { messageOf } from "../../base/fault.ts";
import type { Field } from "../protocol.ts";
import { type Client, MarkingContext } from "./client.ts";

const PAUSE_MS = 250;

/** What is typed in one field, and how far it is from what the disk holds. */
export class Draft {
  error: string | undefined;
  /** What another tab, or a spreadsheet, wrote meanwhile. The teacher chooses between the two. */
  theirs: string | undefined;
  private base: string;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private saving = Promise.resolve(true);

  constructor(
    public text: string,
    private readonly target: { team: string; field: Field },
    private readonly client: Client,
    private readonly redraw: () => void,
  ) {
    this.base = text;
  }

  get isSaved(): boolean {
    return !this.client.unsaved.has(this.save);
  }

  type(text: string): void {
    this.text = text;
    this.error = undefined;
    this.client.unsaved.add(this.save);
    clearTimeout(this.timer);
    this.timer = setTimeout(this.save, PAUSE_MS);
    this.redraw();
  }

  /** Takes what the disk holds, unless something newer is being typed. */
  follow(stored: string): void {
    if (this.isSaved && stored !== this.base) this.text = this.base = stored;
  }

  resolve(text: string): void {
    [this.base, this.theirs] = [this.theirs ?? this.base, undefined];
    this.type(text);
  }

  readonly save = (): Promise<boolean> => {
    this.saving = this.saving.then(() => this.send());
    return this.saving;
  };

  private async send(): Promise<boolean> {
    if (this.isSaved || this.theirs !== undefined) return this.isSaved;
    const { text } = this;
    try {
      const { value, isConflict } = await this.client.ask("save", {
        ...this.target,
        value: text,
        base: this.base,
      });
      this.error = undefined;
      if (isConflict) this.theirs = value;
      else this.base = value;
      if (!isConflict && text === this.text) this.client.unsaved.delete(this.save);
    } catch (error) {
      this.error = messageOf(error);
    }
    this.redraw();
    return this.isSaved;
  }
}

/** A component keeps one field of one team for as long as it lives. */
export function useField(field: Field, stored: string): Draft {
  const { client, view } = useContext(MarkingContext);
  const [, redraw] = useReducer<number, void>((turn) => turn + 1, 0);
  const draft = useMemo(() => new Draft(stored, { team: view.id, field }, client, redraw), []);
  useEffect(() => () => void client.unsaved.delete(draft.save), [client, draft]);
  useMemo(() => draft.follow(stored), [draft, stored]);
  return draft;
}
