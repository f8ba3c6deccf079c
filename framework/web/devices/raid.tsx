import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Json } from "../../report/report.ts";
import { Case, type MachineProps } from "./machine.tsx";
import { ask, enter, leave, type Raid, ROLES, type Role, startRaid } from "./raid-game.ts";
import { useReplay } from "./use-replay.ts";

/** Outlines on a square of 24. */
const PICTURES: Record<Role, string> = {
  prize: "M2 20l2-6h6l2 6zM12 20l2-6h6l2 6zM7 14l2-6h6l2 6M12 2v2M6 4l1 1M18 4l-1 1",
  danger:
    "M6 8a6 6 0 0 1 12 0v8a6 6 0 0 1-12 0zM6 10L2 6v6l4 2M18 10l4-4v6l-4 2M9 9l2 1M15 9l-2 1M9 14v3h6v-3",
  defence: "M21 3v4L10 18l-4-4L17 3zM4 12l8 8M8 16l-5 5",
};

export function RaidTable(props: MachineProps<"raid">): JSX.Element {
  const { device, name, trial, onEdit } = props;
  const [raid, setRaid] = useState(() => startRaid(device));
  const { values: answers = [], run, reseed } = useReplay(props);
  const play = (next: Raid): void => {
    setRaid(next);
    if (next.questions.length > 0) run([...next.lines, "answers"]);
    else onEdit();
  };
  const startAgain = (): void => {
    reseed();
    play(startRaid(device, true));
  };
  const wordFor = (index: number): string => (trial?.problem ? "error" : answerWord(answers[index]));
  const lastAnswer = (role: Role, room: number): string => {
    const index = raid.questions.findLastIndex((asked) => asked.role === role && asked.room === room);
    return index < 0 ? "?" : wordFor(index);
  };

  return (
    <Case kind="raid" name={name} onSubmit={() => undefined}>
      <ol class="rooms">
        {raid.rooms.map((held, index) => {
          const room = index + 1;
          const isEntered = raid.entered.includes(room);
          return (
            <li key={room}>
              <button
                type="button"
                class="arch"
                aria-label={
                  isEntered || raid.isOver
                    ? `Room ${room} held ${held.map((role) => device.things[role]).join(" and ") || "nothing"}`
                    : `Enter room ${room}`
                }
                aria-disabled={isEntered || raid.isOver}
                data-entered={isEntered}
                onClick={() => !isEntered && !raid.isOver && play(enter(raid, room))}
              >
                {isEntered || raid.isOver ? held.map((role) => <Picture key={role} role={role} />) : room}
              </button>
              {ROLES.map((role) => (
                <button
                  key={role}
                  type="button"
                  class="question"
                  title={`Ask about ${device.things[role]} in room ${room}`}
                  aria-label={`Ask about ${device.things[role]} in room ${room}: ${lastAnswer(role, room)}`}
                  disabled={raid.isOver}
                  onClick={() => play(ask(raid, role, room))}
                >
                  <Picture role={role} />
                  {lastAnswer(role, room)}
                </button>
              ))}
            </li>
          );
        })}
      </ol>
      <div class="screen" role="status">
        <p>{raid.news}</p>
        <ol class="asked">
          {raid.questions.map(({ role, room, fact }, index) => (
            <li key={index}>
              {`${index + 1}. ${device.things[role]} in ${room}? ${wordFor(index)}`}
              {raid.isOver && answers[index] === !fact && <strong> (untrue)</strong>}
            </li>
          ))}
        </ol>
      </div>
      <div class="purse">
        <p>{`${device.things.prize}: ${raid.prizes} · ${device.things.defence}: ${raid.defences}`}</p>
        <button
          type="button"
          class="key go"
          onClick={() => (raid.isOver ? startAgain() : setRaid(leave(raid)))}
        >
          {raid.isOver ? "New game" : "Walk out"}
        </button>
      </div>
    </Case>
  );
}

function answerWord(answer: Json | undefined): string {
  if (answer === undefined) return "…";
  return answer === true ? "yes" : answer === false ? "no" : "error";
}

function Picture({ role }: { role: Role }): JSX.Element {
  return (
    <svg class="icon" data-thing={role} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PICTURES[role]} />
    </svg>
  );
}
