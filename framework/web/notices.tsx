import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Report } from "../report/report.ts";
import type { Live } from "../server/protocol.ts";
import { Icon, type IconName } from "./icon.tsx";
import type { Tone } from "./status.tsx";

export interface News {
  icon: IconName;
  tone: Tone;
  text: string;
}

/** How a kind of scene tells of a change in the report. */
export interface Wording {
  passed(number: number, title: string): string;
  failed(number: number, title: string): string;
  complete: string;
}

const SHOWN_MS = 6000;
const MOST_SHOWN = 3;

/** Passing messages. Each door that opens or shuts makes one. */
export function useNews(report: Report | undefined, wording: Wording): [News[], (news: News) => void] {
  const [shown, setShown] = useState<News[]>([]);
  const announce = (news: News): void => {
    setShown((others) => [...others.filter(({ text }) => text !== news.text), news].slice(-MOST_SHOWN));
    setTimeout(() => setShown((others) => others.filter((other) => other !== news)), SHOWN_MS);
  };
  const previous = useRef(report);
  useEffect(() => {
    if (previous.current && report) changes(previous.current, report, wording).forEach(announce);
    previous.current = report;
  }, [report]);
  return [shown, announce];
}

function changes(before: Report, after: Report, wording: Wording): News[] {
  const news = after.tasks.flatMap(({ status, title }, index): News[] => {
    const isOpen = status === "passed";
    if (isOpen === (before.tasks[index]?.status === "passed")) return [];
    if (isOpen) return [{ icon: "unlocked", tone: "good", text: wording.passed(index + 1, title) }];
    return [{ icon: "locked", tone: "bad", text: wording.failed(index + 1, title) }];
  });
  if (after.complete && !before.complete) news.push({ icon: "star", tone: "good", text: wording.complete });
  return news;
}

/** What has just happened, and what is wrong for as long as it is. */
export function Notices({
  news,
  live,
  lost,
}: {
  news: readonly News[];
  live: Live;
  lost: boolean;
}): JSX.Element {
  const stopped = 'The game has stopped. Run "make play" again, and this page will reconnect by itself.';
  return (
    <div class="notices">
      <div role="alert">
        {(lost ? [stopped] : live.faults).map((text) => (
          <p key={text} class="notice" data-tone="bad">
            <Icon name={lost ? "plug" : "warning"} />
            {text}
          </p>
        ))}
      </div>
      <div role="status">
        {news.map(({ icon, tone, text }) => (
          <p key={text} class="notice" data-tone={tone}>
            <Icon name={icon} />
            {text}
          </p>
        ))}
      </div>
    </div>
  );
}
