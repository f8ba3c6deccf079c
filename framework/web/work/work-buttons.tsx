import type { JSX } from "preact";
import type { Page } from "../page.tsx";
import { ToolButton } from "../tool-button.tsx";
import { zipOfWork } from "./archive.ts";

const DIAGRAM_FILE = "diagram.svg";

export function HandInButton({ page }: { page: Page }): JSX.Element {
  return <ToolButton icon="download" label="Hand in" onClick={() => void handIn(page)} />;
}

/** For a game's own tools. A door's panel has its own Hand in. */
export function WorkButtons({ page }: { page: Page }): JSX.Element {
  const { panel, setup, show } = page;
  return (
    <>
      {panel?.is !== "device" && <HandInButton page={page} />}
      {setup.inPage && <ToolButton icon="folder" label="Open" onClick={() => show({ is: "open" })} />}
      {setup.inPage?.hasDiagram && (
        <ToolButton icon="diagram" label="Diagram" onClick={() => show({ is: "diagram" })} />
      )}
    </>
  );
}

async function handIn({ client, documents, setup, announce }: Page): Promise<void> {
  await documents.saveAll();
  await documents.refresh();
  const drawn = setup.inPage?.hasDiagram ? await client.request<string>("diagram", {}) : undefined;
  const files = { ...documents.files, ...(drawn && "answer" in drawn && { [DIAGRAM_FILE]: drawn.answer }) };
  const name = `${setup.course}-hand-in.zip`;
  const href = URL.createObjectURL(new Blob([zipOfWork(setup.course, files)], { type: "application/zip" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  announce({
    icon: "download",
    tone: "plain",
    text: `${name} is in your downloads. Nothing was sent: give that file to your teacher.`,
  });
}
