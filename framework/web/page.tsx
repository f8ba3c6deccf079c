import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { AnySetup, Live, Setup } from "../server/protocol.ts";
import { COLOURS } from "../world/catalogue.ts";
import { useCommand } from "./hooks.ts";
import { Icon, type IconName } from "./icon.tsx";
import { type News, Notices, useNews, type Wording } from "./notices.tsx";
import { DevicePanel } from "./panels/device-panel.tsx";
import { Dialog } from "./panels/dialog.tsx";
import { type DoorInfo, describeStatus, points } from "./status.tsx";

export type Panel = { is: "help" | "doors" | "ending" } | { is: "device"; taskId: string };

/** What any kind of scene has from the page round it. */
export interface PageControls {
  live: Live;
  lost: boolean;
  doors: DoorInfo[];
  panel: Panel | undefined;
  news: News[];
  show(panel: Panel | undefined): void;
  announce(news: News): void;
}

export interface ShellControls extends PageControls {
  setup: Setup;
}

const DOOR_WORDING: Wording = {
  passed: (number, title) => `Door ${number} opens: ${title}`,
  failed: (number, title) => `Door ${number} is locked again: ${title}`,
  complete: "The exit is open!",
};

export function usePage(
  { title, tasks, scene }: AnySetup,
  live: Live,
  lost: boolean,
  wording: Wording,
): PageControls {
  const [panel, show] = useState<Panel | undefined>(undefined);
  const [news, announce] = useNews(live.report, wording);
  const doors = tasks.map((task, index) => ({
    number: index + 1,
    colour: ("doors" in scene && scene.doors[index]?.colour) || COLOURS.cyan,
    task,
    report: live.report?.tasks.find(({ id }) => id === task.id),
  }));
  const open = doors.filter(({ report }) => report?.status === "passed").length;
  useEffect(() => {
    document.title = `${open}/${doors.length} · ${title}`;
  }, [open, title]);
  return { live, lost, doors, panel, news, show, announce };
}

export function useShell(setup: Setup, live: Live, lost: boolean): ShellControls {
  return { ...usePage(setup, live, lost, DOOR_WORDING), setup };
}

interface Props {
  shell: ShellControls;
  /** The scene's own buttons, beside the page's. */
  tools: ComponentChildren;
  help: ComponentChildren;
  children: ComponentChildren;
}

/** The progress display and the toolbar of a scene with doors. */
export function Shell({ shell, tools, help, children }: Props): JSX.Element {
  const { setup, live, doors, show } = shell;
  const open = doors.filter(({ report }) => report?.status === "passed").length;

  return (
    <main aria-busy={live.grading}>
      <section class="progress glass" aria-label="Progress">
        <h1>{setup.title}</h1>
        <p>
          <strong>{live.report ? `${open} of ${doors.length} doors open` : "Checking your code…"}</strong>
          {live.report && <span>{live.grading ? "Checking…" : points(live.report)}</span>}
        </p>
        <ol>
          {doors.map(({ number, colour, task, report }) => {
            const { words, icon } = describeStatus(report?.status);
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
      <nav class="tools" aria-label="Game">
        <ToolButton icon="list" label="Doors" shortcut="L" onClick={() => show({ is: "doors" })} />
        {tools}
        <ToolButton icon="help" label="Help" shortcut="H" onClick={() => show({ is: "help" })} />
      </nav>
      {children}
      <Panels page={shell} help={help} />
    </main>
  );
}

/** The notices, and the panels that are the same in any scene. */
export function Panels({ page, help }: { page: PageControls; help: ComponentChildren }): JSX.Element {
  const { doors, panel, show } = page;
  const door = doors.find(({ task }) => panel?.is === "device" && task.id === panel.taskId);
  useCommand("doors", () => show({ is: "doors" }));
  useCommand("help", () => show({ is: "help" }));
  return (
    <>
      {!panel && <Notices {...page} />}
      {door && <DevicePanel key={door.task.id} shell={page} door={door} />}
      {panel?.is === "help" && (
        <Dialog shell={page} kind="help" title="How to play">
          {help}
        </Dialog>
      )}
    </>
  );
}

export function ToolButton(props: {
  icon: IconName;
  label: string;
  shortcut?: string;
  onClick(): void;
}): JSX.Element {
  const { icon, label, shortcut, onClick } = props;
  return (
    <button type="button" class="glass" aria-label={label} aria-keyshortcuts={shortcut} onClick={onClick}>
      <Icon name={icon} />
      <span>{label}</span>
      {shortcut && <kbd>{shortcut}</kbd>}
    </button>
  );
}
