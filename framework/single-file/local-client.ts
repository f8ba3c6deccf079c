import { messageOf } from "../base/fault.ts";
import type * as Graphviz from "../cli/graphviz.ts";
import { Grader } from "../grading/grader.ts";
import { scriptAddress } from "../platform/browser/assets.ts";
import { editingRequests } from "../play/editing.ts";
import { Play } from "../play/play.ts";
import type { Client } from "../play/protocol.ts";
import { toDot } from "../report/diagram.ts";
import { standalone } from "../workspace/brief.ts";
import type { PageData } from "./page-data.ts";
import { StoredFiles } from "./stored-files.ts";

const NOT_KEPT =
  "This browser will not keep your work, so it is lost when you close or reload the page. Use Hand in to download it, and Open to load it again.";

/** A game in progress that lives in the page itself. */
export function localClient({ pack, settings, hasDiagram }: PageData): Client {
  const grader = new Grader(pack);
  const store = new StoredFiles(pack.id, pack.given);
  const play = new Play(
    pack,
    grader,
    { submission: () => store.submission(), settings: () => settings },
    () => undefined,
  );
  const regrade = (): void => void play.regrade();
  const requests = new Map([
    ...play.requests,
    ...Object.entries(editingRequests(pack, grader, store, regrade)),
  ]);
  requests.set("diagram", async () => {
    const dot = toDot(await grader.diagram(store.submission()));
    const { toSvg }: typeof Graphviz = await import(await scriptAddress("graphviz"));
    return toSvg(dot);
  });
  store.follow(regrade);
  regrade();
  return {
    follow(update) {
      update({
        setup: {
          ...play.setup,
          inPage: { hasDiagram, brief: standalone(pack.brief, pack.brief, pack.images) },
        },
      });
      play.follow((live) =>
        update({ live: { ...live, faults: [...(store.areKept ? [] : [NOT_KEPT]), ...live.faults] } }),
      );
    },
    async request<Answer>(name: string, body: object) {
      try {
        return { answer: (await requests.get(name)?.(body)) as Answer };
      } catch (error) {
        return { refusal: messageOf(error) };
      }
    },
  };
}
