import type { JSX } from "preact";
import type { Problem } from "../../../report/report.ts";
import { Icon } from "../../../web/icon.tsx";
import type { Page } from "../../../web/page.tsx";
import { ProblemView } from "../../../web/panels/problem-view.tsx";
import { describeStatus } from "../../../web/status.tsx";
import { type Dungeon, RULE_NAMES, RULES } from "../world/scene.ts";
import type { View } from "../world/view.ts";

interface Props {
  page: Page<Dungeon>;
  view: View;
}

/** Each task, and what it adds to the game or would add. A click opens its checks and its brief. */
export function Features({ page, view }: Props): JSX.Element {
  return (
    <ol class="features">
      {page.tasks.map(({ number, task, report }) => {
        const rules = RULE_NAMES.filter((rule) => page.setup.scene.rules[rule] === task.id);
        const isIdle = rules.some((rule) => view.troubles[rule]);
        const { words, icon, tone } = describeStatus(report, page.wording);
        const state = isIdle ? "Idle" : words;
        return (
          <li key={task.id} data-tone={isIdle ? "bad" : tone}>
            <button type="button" onClick={() => page.show({ is: "device", taskId: task.id })}>
              <Icon name={isIdle ? "warning" : icon} />
              <strong>
                {`${number}. ${task.title}`} {report?.extra && <small>extra</small>}
              </strong>
              <span>
                <em class={isIdle || tone === "bad" ? undefined : "unseen"}>{state}. </em>
                {rules.map((rule) => RULES[rule]).join(" ")}
              </span>
            </button>
          </li>
        );
      })}
    </ol>
  );
}

/** What has gone wrong in play, by the id of the task. */
export function problemsInPlay({ page, view }: Props): Record<string, Problem> {
  return Object.fromEntries(
    RULE_NAMES.flatMap((rule) =>
      view.troubles[rule] ? [[page.setup.scene.rules[rule], view.troubles[rule]]] : [],
    ),
  );
}

/** Code that passed its checks, and still went wrong in play. */
export function Troubles({ page, view }: Props): JSX.Element {
  return (
    <div class="troubles" role="alert">
      {RULE_NAMES.map((rule) => {
        const problem = view.troubles[rule];
        const info = page.tasks.find(({ task }) => task.id === page.setup.scene.rules[rule]);
        return (
          problem && (
            <details key={rule} open>
              <summary>{`"${info?.task.title}" is idle until you save ${info?.report?.file} or start a new game`}</summary>
              {info && (
                <button
                  type="button"
                  onClick={() => page.show({ is: "device", taskId: info.task.id, loaded: problem })}
                >
                  <Icon name="load" />
                  Run this call again
                </button>
              )}
              <ProblemView problem={problem} />
            </details>
          )
        );
      })}
    </div>
  );
}
