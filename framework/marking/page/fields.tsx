import type { JSX } from "preact";
import { useContext, useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Field, RowView } from "../protocol.ts";
import { MarkingContext } from "./client.ts";
import { type Draft, useField } from "./use-field.ts";

const SHOWN_PHRASES = 9;

export function MarkField({ row }: { row: RowView }): JSX.Element {
  const draft = useField({ kind: "mark", row: row.id }, row.value);
  const id = useId();

  return (
    <div class="mark">
      <label for={id}>{row.title}</label>
      <input
        id={id}
        inputMode="decimal"
        autocomplete="off"
        placeholder={`${row.otherwise ?? ""}`}
        value={draft.text}
        aria-invalid={!!draft.error}
        onInput={(event) => draft.type(event.currentTarget.value)}
        onBlur={draft.save}
      />
      <span class="muted">{row.range}</span>
      <Trouble draft={draft} />
    </div>
  );
}

interface CommentProps {
  field: Field;
  stored: string;
  label: string;
  isNew?: boolean;
  /** The teacher has left it empty. */
  onDropped?(): void;
}

export function CommentField({ field, stored, label, isNew, onDropped }: CommentProps): JSX.Element {
  const { phrases } = useContext(MarkingContext).overview;
  const draft = useField(field, stored);
  const [isActive, setActive] = useState(false);
  const box = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => (isNew ? box.current?.focus() : undefined), [isNew]);

  // The line that is being typed narrows the earlier comments, and gives way to the one that is picked.
  const before = draft.text.slice(0, draft.text.lastIndexOf("\n") + 1);
  const words = draft.text.slice(before.length).toLowerCase().split(/\s+/);
  const offered = phrases
    .filter(
      (phrase) => !draft.text.includes(phrase) && words.every((word) => phrase.toLowerCase().includes(word)),
    )
    .filter((phrase) => phrase !== stored)
    .slice(0, SHOWN_PHRASES);
  const onKeyDown = (event: KeyboardEvent): void => {
    const phrase = event.altKey !== event.ctrlKey && offered[Number(event.key) - 1];
    if (!phrase) return;
    event.preventDefault();
    draft.type(before + phrase);
  };
  const onBlur = async (): Promise<void> => {
    setActive(false);
    if ((await draft.save()) && draft.text.trim() === "") onDropped?.();
  };

  return (
    <div class="note">
      <textarea
        ref={box}
        aria-label={label}
        placeholder={label}
        rows={Math.min(12, Math.max(field.kind === "whole" ? 4 : 2, draft.text.split("\n").length))}
        value={draft.text}
        onInput={(event) => draft.type(event.currentTarget.value)}
        onKeyDown={onKeyDown}
        onFocus={() => setActive(true)}
        onBlur={onBlur}
      />
      <Trouble draft={draft} />
      {isActive && offered.length > 0 && (
        <div class="phrases">
          {offered.map((phrase, at) => (
            <button
              key={phrase}
              type="button"
              tabIndex={-1}
              title={phrase}
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => draft.type(before + phrase)}
            >
              <kbd>Alt+{at + 1}</kbd> {phrase}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}

function Trouble({ draft }: { draft: Draft }): JSX.Element | null {
  const { error, theirs, text } = draft;
  if (theirs === undefined)
    return error ? (
      <p class="trouble" role="alert">
        Not saved. {error}
      </p>
    ) : null;

  return (
    <p class="trouble" role="alert">
      Not saved. Meanwhile this was changed elsewhere, to <q>{theirs}</q>.{" "}
      <button type="button" onClick={() => draft.resolve(text)}>
        Keep mine
      </button>{" "}
      <button type="button" onClick={() => draft.resolve(theirs)}>
        Keep that
      </button>{" "}
      {Number.isNaN(Number(theirs)) && (
        <button type="button" onClick={() => draft.resolve(`${theirs}\n${text}`)}>
          Keep both
        </button>
      )}
    </p>
  );
}
