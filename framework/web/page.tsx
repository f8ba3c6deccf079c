import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { countPassed, type Wording } from "../report/wording.ts";
import type { AnySetup, Live } from "../server/protocol.ts";
import { COLOURS } from "../world/catalogue.ts";
import { useCommand } from "./hooks.ts";
import { type News, Notices, useNews } from "./notices.tsx";
import { DevicePanel } from "./panels/device-panel.tsx";
import { Dialog } from "./panels/dialog.tsx";
import type { TaskInfo } from "./status.tsx";

type Panel = { is: "help" | "tasks" | "ending" } | { is: "device"; taskId: string };

/** What the server has told a screen. */
export interface ScreenProps<Setup extends AnySetup> {
  setup: Setup;
  live: Live;
  lost: boolean;
}

/** What any kind of scene has from the page round it. */
export interface Page<Setup extends AnySetup = AnySetup> extends ScreenProps<Setup> {
  wording: Wording;
  tasks: TaskInfo[];
  /** How many of them pass. */
  passed: number;
  panel: Panel | undefined;
  news: News[];
  show(panel: Panel | undefined): void;
  announce(news: News): void;
}

/** @param finale what to announce when no required work remains. */
export function usePage<Setup extends AnySetup>(
  props: ScreenProps<Setup>,
  wording: Wording,
  finale: string,
): Page<Setup> {
  const { title, scene } = props.setup;
  const { report } = props.live;
  const [panel, show] = useState<Panel | undefined>(undefined);
  const [news, announce] = useNews(report, wording, finale);
  const tasks = props.setup.tasks.map((task, index) => ({
    number: index + 1,
    colour: ("doors" in scene && scene.doors[index]?.colour) || COLOURS.cyan,
    task,
    report: report?.tasks.find(({ id }) => id === task.id),
  }));
  const passed = report ? countPassed(report) : 0;
  useEffect(() => {
    document.title = `${passed}/${tasks.length} · ${title}`;
  }, [passed, title]);
  return { ...props, wording, tasks, passed, panel, news, show, announce };
}

/** The notices, and the panels that are the same in any scene. */
export function Panels({ page, help }: { page: Page; help: ComponentChildren }): JSX.Element {
  const { tasks, panel, show } = page;
  const info = tasks.find(({ task }) => panel?.is === "device" && task.id === panel.taskId);
  useCommand("tasks", () => show({ is: "tasks" }));
  useCommand("help", () => show({ is: "help" }));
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
