import type { ComponentChildren, JSX } from "preact";
import { useCommand, useWindowEvent } from "../hooks.ts";
import { Notices } from "../notices.tsx";
import type { Page } from "../page.tsx";
import { DevicePanel } from "./device-panel.tsx";
import { Dialog } from "./dialog.tsx";

/** The notices, and the panels that are the same in any game. */
export function Panels({ page, help }: { page: Page; help: ComponentChildren }): JSX.Element {
  const { tasks, panel, show } = page;
  const info = tasks.find(({ task }) => panel?.is === "device" && task.id === panel.taskId);
  useCommand("tasks", () => show({ is: "tasks" }));
  useCommand("help", () => show({ is: "help" }));
  // A button that was clicked must not keep the focus, or Enter would no longer be the game's.
  useWindowEvent("click", ({ detail, target }) => {
    if (detail > 0 && !panel) (target as Element).closest<HTMLElement>("button, summary")?.blur();
  });
  return (
    <>
      {!panel && <Notices {...page} />}
      {info && <DevicePanel key={info.task.id} page={page} info={info} />}
      {panel?.is === "help" && (
        <Dialog page={page} kind="help" title="How to play">
          {help}
        </Dialog>
      )}
    </>
  );
}
