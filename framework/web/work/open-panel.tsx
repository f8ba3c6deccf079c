import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Files } from "../../analysis/files.ts";
import { messageOf } from "../../base/fault.ts";
import { count, listOf } from "../../base/words.ts";
import type { Submission } from "../../workspace/source-files.ts";
import type { Page } from "../page.tsx";
import { Dialog } from "../panels/dialog.tsx";
import { workInFolder, workInZip } from "./archive.ts";

/** Loads work from another computer. It asks before it replaces any that was done here. */
export function OpenPanel({ page }: { page: Page }): JSX.Element {
  const { documents, show, announce } = page;
  const [problems, setProblems] = useState<string[]>([]);
  const [pending, setPending] = useState<{ files: Files; clashes: string[]; notes: string[] } | undefined>(
    undefined,
  );

  const take = async (files: Files, notes: string[]): Promise<void> => {
    const refusals = [...notes];
    for (const [path, text] of Object.entries(files)) {
      const reason = await documents.put(path, text);
      if (reason) refusals.push(`${path} was not opened. ${reason}`);
    }
    const opened = Object.keys(files).length + notes.length - refusals.length;
    announce({
      icon: "folder",
      tone: "plain",
      text: opened > 0 ? `Opened ${count(opened, "file")}.` : "It holds no work that is not here already.",
    });
    setPending(undefined);
    setProblems(refusals);
    if (refusals.length === 0) show(undefined);
  };
  const consider = async ({ files, refused }: Submission): Promise<void> => {
    await documents.refresh();
    const [here, given] = [documents.files, documents.listing?.given ?? {}];
    if (!Object.keys(files).some((path) => path in given))
      return setProblems(["None of its files belongs to this course. Is it the work of another?"]);
    const changed = Object.entries(files).filter(
      ([path, text]) => text !== here[path] && text !== given[path],
    );
    const clashes = changed.map(([path]) => path).filter((path) => here[path] !== given[path]);
    const notes = Object.entries(refused).map(([path, reason]) => `${path} was not opened. ${reason}`);
    if (clashes.length > 0) setPending({ files: Object.fromEntries(changed), clashes, notes });
    else await take(Object.fromEntries(changed), notes);
  };
  const picked =
    (read: (files: File[]) => Promise<Submission>) =>
    async ({ currentTarget: input }: { currentTarget: HTMLInputElement }): Promise<void> => {
      const files = [...(input.files ?? [])];
      input.value = "";
      setProblems([]);
      if (files.length > 0)
        await read(files).then(consider, (error: unknown) => setProblems([messageOf(error)]));
    };
  const withoutClashes = Object.entries(pending?.files ?? {}).filter(
    ([path]) => !pending?.clashes.includes(path),
  );
  return (
    <Dialog page={page} kind="open" title="Open your work">
      <p>
        Your work is kept in this browser alone. To go on with it on another computer, take the zip that Hand
        in makes, and open it there.
      </p>
      <label>
        A zip
        <input type="file" accept=".zip" autofocus onChange={picked(([file]) => workInZip(file as File))} />
      </label>
      <label>
        Or the course's folder
        <input type="file" {...{ webkitdirectory: true }} onChange={picked(workInFolder)} />
      </label>
      <div role="alert">
        {problems.map((text) => (
          <p key={text} class="choice refusal">
            {text}
          </p>
        ))}
        {pending && (
          <div class="choice">
            <p>{`You have worked on ${listOf(pending.clashes)} here too, and it differs.`}</p>
            <button type="button" onClick={() => take(Object.fromEntries(withoutClashes), pending.notes)}>
              Keep what is here
            </button>
            <button type="button" onClick={() => take(pending.files, pending.notes)}>
              Replace it
            </button>
          </div>
        )}
      </div>
    </Dialog>
  );
}
