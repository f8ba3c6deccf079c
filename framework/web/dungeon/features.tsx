import type { JSX } from "preact";
import { type Dungeon, RULE_NAMES, RULES } from "../../world/dungeon/scene.ts";
import type { View } from "../../world/dungeon/view.ts";
import { Icon } from "../icon.tsx";
import { Facts, NoteView } from "../panels/problem-view.tsx";
import type { PageControls } from "../shell.tsx";
import { describeStatus } from "../status.tsx";

interface Props {
  page: PageControls;
  scene: Dungeon;
  view: View;
}

/** Each task, and what it adds to the game or would add. A click opens its checks and its brief. */
export function Features({ page, scene, view }: Props): JSX.Element {
  return (
    <ol class="features">
      {page.doors.map(({ number, task, report }) => {
        const rules = RULE_NAMES.filter((rule) => scene.rules[rule] === task.id);
        const isIdle = rules.some((rule) => view.troubles[rule]);
        const { words, icon, tone } = describeStatus(report?.status);
        const state = isIdle ? "Idle" : words.replace("Open", "On").replace("Locked", "Off");
        return (
          <li key={task.id} data-tone={isIdle ? "bad" : tone}>
            <button
              type="button"
              aria-label={`Task ${number}, ${task.title}. ${state}`}
              onClick={() => page.show({ is: "device", taskId: task.id })}
            >
              <Icon name={isIdle ? "warning" : icon} />
              <strong>{`${number}. ${task.title}`}</strong>
              <span>
                {(isIdle || tone === "bad") && <em>{state}. </em>}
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
export function Troubles({ page, scene, view }: Props): JSX.Element {
  return (
    <div class="troubles" role="alert">
      {RULE_NAMES.map((rule) => {
        const trouble = view.troubles[rule];
        const door = page.doors.find(({ task }) => task.id === scene.rules[rule]);
        return (
          trouble && (
            <details key={rule} open>
              <summary>{`"${door?.task.title}" is idle until you save ${door?.report?.file} or start a new game`}</summary>
              <NoteView note={trouble} />
              <Facts facts={{ Call: trouble.call }} />
            </details>
          )
        );
      })}
    </div>
  );
}
