import { redo, undo } from "@codemirror/commands";
import { openSearchPanel } from "@codemirror/search";
import type { EditorView } from "@codemirror/view";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { filesUsedBy } from "../../analysis/files.ts";
import { clip } from "../../base/words.ts";
import type { FileListing } from "../../play/editing.ts";
import type { Step, TaskReport } from "../../report/report.ts";
import { Icon, type IconName } from "../icon.tsx";
import { CodeView } from "./code-view.tsx";
import { type Doc, type Documents, isUnsaved } from "./documents.ts";
import { type FileAction, FileQuestion } from "./file-question.tsx";
import type { LineMark } from "./line-mark.ts";
import { useChangesOf } from "./use-documents.ts";

interface Props {
  documents: Documents;
  taskId: string;
  report?: TaskReport;
  /** Where the stepper is, with the text that its file had in that run. */
  step?: Step & { source: string };
}

/** A task's files, one at a time. */
export function Editor(props: Props): JSX.Element {
  useChangesOf(props.documents);
  const { listing } = props.documents;
  return (
    <section class="editor" aria-label="Editor">
      {listing && <OpenFile {...props} listing={listing} />}
    </section>
  );
}

function OpenFile({
  documents,
  taskId,
  report,
  step,
  listing,
}: Props & { listing: FileListing }): JSX.Element {
  const paths = pathsOf(taskId, listing, documents, report);
  const [chosen, choose] = useState<string | undefined>(undefined);
  const [action, setAction] = useState<FileAction | undefined>(undefined);
  const view = useRef<EditorView>(null);
  useLayoutEffect(() => step && choose(step.file), [step?.file]);
  const path = chosen !== undefined && paths.includes(chosen) ? chosen : (paths[0] as string);
  const isReadOnly = path in listing.tests;
  const doc: Doc = isReadOnly
    ? { text: listing.tests[path] ?? "", base: listing.tests[path] ?? "" }
    : documents.open(path);
  useEffect(() => void (isReadOnly || documents.check(path)), [path, doc.base]);

  const tool = (icon: IconName, label: string, act: () => unknown): JSX.Element => (
    <button type="button" aria-label={label} title={label} onClick={act}>
      <Icon name={icon} />
    </button>
  );
  const command = (run: (view: EditorView) => unknown) => (): unknown => view.current && run(view.current);
  const endAction = (next?: string): void => {
    if (next) choose(next);
    setAction(undefined);
    // After the next file, if there is one, has been drawn.
    setTimeout(() => view.current?.focus());
  };
  const isOwn = !isReadOnly && !(path in listing.given) && doc.base !== null;
  return (
    <>
      <header>
        <nav aria-label="Files">
          {paths.map((other) => (
            <button
              key={other}
              type="button"
              aria-current={other === path}
              data-failing={report?.status !== "not-started" && report?.problem?.file === other}
              onClick={() => choose(other)}
            >
              {other.replace(/^src\//, "")}
            </button>
          ))}
        </nav>
        {tool("plus", "New file", () => setAction("add"))}
        {isOwn && tool("pencil", "Rename this file", () => setAction("rename"))}
        {isOwn && tool("bin", "Delete this file", () => setAction("delete"))}
        {path in listing.given && tool("restart", "Reset this file", () => setAction("reset"))}
        {tool("turnLeft", "Undo", command(undo))}
        {tool("turnRight", "Redo", command(redo))}
        {tool("search", "Search", command(openSearchPanel))}
      </header>
      {action && (
        <FileQuestion
          key={action + path}
          action={action}
          documents={documents}
          path={path}
          onEnd={endAction}
        />
      )}
      {doc.theirs && <Conflict documents={documents} path={path} isGone={doc.theirs.text === null} />}
      {doc.refusal && <p role="alert" class="choice refusal">{`Not saved. ${doc.refusal}`}</p>}
      <CodeView
        key={path}
        documents={documents}
        path={path}
        text={doc.text}
        checked={doc.checked}
        isReadOnly={isReadOnly}
        mark={markIn(path, doc.text, report, step)}
        onView={(made) => {
          view.current = made;
        }}
      />
      <Footer doc={doc} isReadOnly={isReadOnly} />
    </>
  );
}

function Conflict({
  documents,
  path,
  isGone,
}: {
  documents: Documents;
  path: string;
  isGone: boolean;
}): JSX.Element {
  return (
    <div class="choice" role="alert">
      <p>{`${path} was ${isGone ? "deleted" : "changed"} somewhere else while you typed here. Neither version has been overwritten.`}</p>
      <button type="button" onClick={() => documents.choose(path, "mine")}>
        Keep this one
      </button>
      <button type="button" onClick={() => documents.choose(path, "theirs")}>
        Take the other
      </button>
    </div>
  );
}

/** The first error in words, since neither a finger nor a screen reader can hover over its underline. */
function Footer({ doc, isReadOnly }: { doc: Doc; isReadOnly: boolean }): JSX.Element {
  const [error] = doc.checked?.errors ?? [];
  return (
    <footer>
      <p role="status">{error && `Line ${error.line ?? 1}: ${error.message} ${error.hint ?? ""}`}</p>
      <span data-unsaved={isUnsaved(doc)}>
        {isReadOnly ? "Read only" : isUnsaved(doc) ? "Not saved yet" : "Saved"}
      </span>
    </footer>
  );
}

/** The task's file, what it imports, its tests, and the files that belong to no task. */
function pathsOf(
  taskId: string,
  { ofTasks, given }: FileListing,
  { files }: Documents,
  report: TaskReport | undefined,
): string[] {
  const [own = "", ...tests] = ofTasks[taskId] ?? [];
  const all = Object.keys(files).sort();
  const taken = Object.values(ofTasks).map(([path = ""]) => path);
  const inFolder = all.filter((path) => path.startsWith(own));
  const main = own.endsWith("/")
    ? inFolder.length > 0
      ? inFolder
      : [`${own}first.test.ts`]
    : [report && report.file in files ? report.file : own];
  const loose = all.filter(
    (path) => (!(path in given) || path.endsWith(".txt")) && !taken.some((other) => path.startsWith(other)),
  );
  return [...new Set([...main, ...main.flatMap((path) => filesUsedBy(path, files)), ...tests, ...loose])];
}

/** A line is marked only while it still says what it did in the run. */
function markIn(
  path: string,
  text: string,
  report: TaskReport | undefined,
  step: Props["step"],
): LineMark | undefined {
  if (step) {
    const remark = step.result === undefined ? undefined : `→ ${clip(step.result, 40)}`;
    return step.file === path && step.source === text ? { kind: "step", line: step.line, remark } : undefined;
  }
  const { file, line, source } = report?.problem ?? {};
  const isCurrent = file === path && line && source?.trim() && text.split("\n")[line - 1]?.startsWith(source);
  return isCurrent && report?.status !== "not-started" ? { kind: "failing", line } : undefined;
}
