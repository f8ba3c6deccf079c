import type { JSX } from "preact";
import { formatPlace } from "../../base/fault.ts";
import { clip } from "../../base/words.ts";
import { factsOf, remarkOn } from "../../report/example.ts";
import { drawPicture } from "../../report/picture.ts";
import type { Note, Output, Picture, Problem, SessionLine } from "../../report/report.ts";
import { Icon } from "../icon.tsx";

const LONGEST_UNFOLDED = 220;
const FOLDED_LENGTH = 26;
const LABELS = { before: "Before", expected: "Expected", returned: "Returned", after: "After" };

/** A remark, with the line that it is about and the place marked. */
export function NoteView({ note }: { note: Note }): JSX.Element {
  const { message, file, line, column, source } = note;
  return (
    <>
      <p class="message">{message}</p>
      {file && line !== undefined && (
        <figure class="excerpt">
          <figcaption>{formatPlace({ file, line })}</figcaption>
          {source && <Line source={source} column={column} />}
        </figure>
      )}
    </>
  );
}

/** A caret on a line of its own would point at nothing once the code wraps. */
function Line({ source, column }: { source: string; column?: number }): JSX.Element {
  if (!column) return <pre>{source}</pre>;
  const [word = " "] = /^(?:[\w$]+|.)/u.exec(source.slice(column - 1)) ?? [];
  return (
    <pre>
      {source.slice(0, column - 1)}
      <u>{word}</u>
      {source.slice(column - 1 + word.length)}
    </pre>
  );
}

export function ProblemView({ problem }: { problem: Problem }): JSX.Element {
  const { call, session, picture, hint } = problem;
  const facts = Object.fromEntries(factsOf(problem).map(({ label, text }) => [LABELS[label], text]));
  return (
    <>
      <NoteView note={problem} />
      <Facts facts={{ Call: call, ...(!session && facts) }} />
      {session && session.length > 0 && <SessionView session={session} />}
      {session && <Facts facts={facts} isOpen />}
      {picture && <PictureView picture={picture} />}
      {hint && (
        <p class="hint">
          <Icon name="bulb" />
          <span>
            <strong>Hint:</strong> {hint}
          </span>
        </p>
      )}
    </>
  );
}

/** Names with a piece of code beside each. Those without one are left out. `isOpen` folds nothing away. */
export function Facts({
  facts,
  isOpen,
  mostCallLines,
}: {
  facts: Record<string, string | undefined>;
  isOpen?: boolean;
  /** A call of more lines is folded, however short. */
  mostCallLines?: number;
}): JSX.Element | null {
  const known = Object.entries(facts).filter(([, code]) => code !== undefined);
  if (known.length === 0) return null;
  return (
    <dl class="facts" data-open={isOpen}>
      {known.map(([name, code]) => (
        <div key={name} data-fact={name}>
          <dt>{name}</dt>
          <dd>
            {isOpen ? (
              code
            ) : (
              <Foldable code={code ?? ""} mostLines={name === "Call" ? mostCallLines : undefined} />
            )}
          </dd>
        </div>
      ))}
    </dl>
  );
}

/** Long code shows its start until it is clicked, so that it pushes nothing off the screen. */
export function Foldable({ code, mostLines = Infinity }: { code: string; mostLines?: number }): JSX.Element {
  if (code.length <= LONGEST_UNFOLDED && code.split("\n").length <= mostLines) return <>{code}</>;
  return (
    <details>
      <summary>{clip(code.replace(/\s+/g, " "), FOLDED_LENGTH)}</summary>
      {code}
    </details>
  );
}

export function OutputView({ output }: { output: Output }): JSX.Element {
  return (
    <figure class="excerpt">
      <figcaption>{output.call ? `Printed by ${output.call}` : "Printed"}</figcaption>
      <pre>{output.text}</pre>
    </figure>
  );
}

function SessionView({ session }: { session: readonly SessionLine[] }): JSX.Element {
  return (
    <figure class="excerpt session">
      <pre>
        {session.map((line, index) => (
          <div key={index} data-wrong={line.wrong}>
            <span>
              {line.text}
              {line.typed !== undefined && <kbd>{line.typed}</kbd>}
            </span>
            <small>{remarkOn(line)}</small>
          </div>
        ))}
      </pre>
    </figure>
  );
}

function PictureView({ picture }: { picture: Picture }): JSX.Element {
  const { marks } = picture;
  // The last mark is drawn over the others, so it is the one that matters most.
  const fault = marks.at(-1)?.symbol;
  const rows = drawPicture(picture, (cell, isMark) =>
    isMark ? <mark data-fault={cell === fault}>{cell}</mark> : cell,
  );
  return (
    <figure class="excerpt picture">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <pre tabIndex={0}>
        {rows.map((cells, row) => (
          <div key={row}>{cells}</div>
        ))}
      </pre>
      {marks.length > 0 && (
        <figcaption>
          {marks.map(({ symbol, label }) => (
            <span key={symbol + label}>
              <mark data-fault={symbol === fault}>{symbol}</mark> {label}
            </span>
          ))}
        </figcaption>
      )}
    </figure>
  );
}
