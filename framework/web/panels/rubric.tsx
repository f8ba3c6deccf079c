import type { JSX } from "preact";
import type { Report } from "../../report/report.ts";
import { points } from "../status.tsx";
import { NoteView } from "./problem-view.tsx";

/** How the score adds up. Points for quality, and penalties, show nowhere else. */
export function Rubric({ report }: { report: Report | undefined }): JSX.Element | null {
  const rows = report?.rubric?.filter(({ kind, score }) => kind !== "penalty" || score !== 0);
  if (!rows) return null;
  return (
    <section class="rubric">
      <h3>How your score adds up</h3>
      <dl>
        {rows.map(({ id, title, kind, score, maxScore, notes }) => (
          <div key={id}>
            <dt>{title}</dt>
            <dd class="score">
              {score === null
                ? `your teacher marks this, out of ${maxScore}`
                : kind === "penalty"
                  ? score
                  : points({ score, maxScore })}
            </dd>
            {notes.map((note, index) => (
              <dd key={index} class="aside">
                <NoteView note={note} />
              </dd>
            ))}
          </div>
        ))}
      </dl>
    </section>
  );
}
