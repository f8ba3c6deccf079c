import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Client, Live } from "../../play/protocol.ts";
import { useWindowEvent } from "../hooks.ts";
import { Documents, isUnsaved } from "./documents.ts";

/** The page's one set of documents. It follows the stored files for as long as the game is shown. */
export function useDocuments(client: Client, course: string, { revision }: Live, lost: boolean): Documents {
  const documents = useMemo(() => new Documents(client, course), [client, course]);
  useEffect(() => void documents.refresh(), [documents, revision, lost]);
  useWindowEvent("keydown", (event) => {
    if (
      !(event.ctrlKey || event.metaKey) ||
      event.altKey ||
      (event.key.toLowerCase() !== "s" && event.code !== "KeyS")
    )
      return;
    event.preventDefault();
    void documents.saveAll();
  });
  // The student is on the way to another editor, or to a terminal.
  useWindowEvent("blur", () => void documents.saveAll());
  useWindowEvent("beforeunload", (event) => {
    if ([...documents.docs.values()].some((doc) => isUnsaved(doc) && doc.refusal)) event.preventDefault();
  });
  return documents;
}

/** Draws a component again whenever the documents change. */
export function useChangesOf(documents: Documents): void {
  const [, setCount] = useState(0);
  useLayoutEffect(() => {
    const listener = (): void => setCount((count) => count + 1);
    documents.listeners.add(listener);
    return () => documents.listeners.delete(listener);
  }, [documents]);
}
