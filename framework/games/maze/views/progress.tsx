import type { JSX } from "preact";
import { Icon } from "../../../web/icon.tsx";
import type { Page } from "../../../web/page.tsx";
import { describeStatus, points } from "../../../web/status.tsx";

/** The score, and a button for each door. */
export function Progress({ page }: { page: Page }): JSX.Element {
  const { setup, live, tasks, passed, wording, show } = page;
  return (
    <section class="progress glass" aria-label="Progress">
      <h1>{setup.title}</h1>
      <p>
        <strong>{live.report ? wording.tally(passed, tasks.length) : "Checking your code…"}</strong>
        {live.report && <span>{live.grading ? "Checking…" : points(live.report)}</span>}
      </p>
      <ol>
        {tasks.map(({ number, colour, task, report }) => {
          const { words, icon } = describeStatus(report, wording);
          const label = `Door ${number}, ${task.title}. ${words}`;
          return (
            <li key={task.id} style={{ "--door": colour }} data-open={report?.status === "passed"}>
              <button
                type="button"
                title={label}
                aria-label={label}
                onClick={() => show({ is: "device", taskId: task.id })}
              >
                {number}
                <Icon name={icon} />
              </button>
            </li>
          );
        })}
      </ol>
    </section>
  );
}
