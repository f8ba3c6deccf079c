import type { JSX } from "preact";
import { Icon } from "../../../web/icon.tsx";
import type { Page } from "../../../web/page.tsx";
import { Dialog } from "../../../web/panels/dialog.tsx";
import { Rubric } from "../../../web/panels/rubric.tsx";
import { points, StatusChip, TaskBadge } from "../../../web/status.tsx";
import type { Scene } from "../world/scene.ts";

/** The whole course without any walking. `onGoTo` takes a door's index, or the one after the last for the exit. */
export function DoorList({ page, onGoTo }: { page: Page<Scene>; onGoTo(index: number): void }): JSX.Element {
  const { tasks: doors, live, show } = page;
  const isComplete = live.report?.complete ?? false;
  return (
    <Dialog
      page={page}
      kind="doors"
      title="Doors"
      extra={live.report && <span class="score">{points(live.report)}</span>}
    >
      <ul>
        {doors.map((door, index) => (
          <li key={door.task.id}>
            <TaskBadge info={door} />
            <div>
              <h3>{door.task.title}</h3>
              {door.report && (
                <p>{`${door.report.file} · ${points(door.report)}${door.report.extra ? " extra" : ""}`}</p>
              )}
            </div>
            <StatusChip wording={page.wording} report={door.report} />
            <button
              type="button"
              class="primary"
              aria-label={`Use device ${door.number}`}
              autofocus={index === 0}
              onClick={() => show({ is: "device", taskId: door.task.id })}
            >
              Use device
            </button>
            <button type="button" aria-label={`Go to door ${door.number}`} onClick={() => onGoTo(index)}>
              Go to door
            </button>
          </li>
        ))}
        <li>
          <span class="badge">
            <Icon name={isComplete ? "unlocked" : "locked"} />
          </span>
          <div>
            <h3>The exit</h3>
            <p>{isComplete ? "It is open." : "It opens when the required doors are open."}</p>
          </div>
          <button type="button" class="primary" disabled={!isComplete} onClick={() => show({ is: "ending" })}>
            Leave
          </button>
          <button type="button" onClick={() => onGoTo(doors.length)}>
            Go to exit
          </button>
        </li>
      </ul>
      <Rubric report={live.report} />
    </Dialog>
  );
}
