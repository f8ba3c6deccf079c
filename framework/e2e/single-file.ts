import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Page } from "playwright-core";
import type { Files } from "../analysis/files.ts";
import type { Connection } from "../play/protocol.ts";
import type { Report } from "../report/report.ts";
import { distOf } from "./command.ts";

/** A script for the page. Drawing 3D in software would take most of a test's time. */
export const NO_WEBGL = `{
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
    return kind === "2d" ? getContext.call(this, kind, ...rest) : null;
  };
  console.error = () => {};
}`;

export async function addressOf(id: string): Promise<string> {
  return pathToFileURL(join(await distOf(id), `${id}.html`)).href;
}

export function editorOf(page: Page, path: string) {
  return page.getByRole("textbox", { name: path, exact: true });
}

/** Replaces a file's text in the editor, as a paste does. */
export async function write(page: Page, path: string, text: string): Promise<void> {
  await editorOf(page, path).focus();
  await page.keyboard.press("ControlOrMeta+a");
  await editorOf(page, path).evaluate((element, pasted) => {
    const event = new Event("paste", { bubbles: true, cancelable: true });
    element.dispatchEvent(
      Object.assign(event, {
        clipboardData: {
          getData() {
            return pasted;
          },
        },
      }),
    );
  }, text);
}

/** The single file's report on these files. They go into its storage, as if another tab had saved them. */
export function reportIn(page: Page, course: string, files: Files): Promise<Report> {
  return page.evaluate(
    ({ prefix, files }) => {
      for (const key of Object.keys(localStorage)) if (key.startsWith(prefix)) localStorage.removeItem(key);
      for (const [path, text] of Object.entries(files)) localStorage.setItem(prefix + path, text);
      dispatchEvent(new StorageEvent("storage", { key: null }));
      // The page shows only parts of a report, so this asks its client, through Preact's tree.
      const { client } = Object(document.getElementById("game")).__k.__k[0].props;
      return new Promise<Report>((resolve, reject) =>
        client.follow(({ live }: Partial<Connection>) => {
          if (live?.faults.length) reject(new Error(live.faults.join()));
          else if (live && !live.grading) resolve(live.report!);
        }),
      );
    },
    { prefix: `mazegrade:${course}:file:`, files },
  );
}
