import type { JSX } from "preact";
import { Icon } from "../../../web/icon.tsx";
import type { Page } from "../../../web/page.tsx";
import { Facts, NoteView } from "../../../web/panels/problem-view.tsx";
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
              <NoteView note={problem} />
              <Facts facts={{ Call: problem.call }} />
            </details>
          )
        );
      })}
    </div>
  );
}
