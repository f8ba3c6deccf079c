// The game on a raid device: rooms, what has been asked about them, and what came of going in.
import type { Device } from "../../course/device.ts";
import type { Random } from "../../course/random.ts";

type RaidDevice = Extract<Device, { kind: "raid" }>;
export type Item = RaidDevice["rooms"][number][number];

export const ITEMS: readonly Item[] = ["gold", "orc", "weapon"];

export interface Raid {
  /** What each room held at the start. The first is room 1. */
  rooms: RaidDevice["rooms"];
  entered: readonly number[];
  questions: readonly { item: Item; room: number; fact: boolean }[];
  /** All that the student's code has been asked and told. */
  lines: readonly string[];
  gold: number;
  weapons: number;
  isOver: boolean;
  news: string;
}

function fill(template: string, values: Record<string, string | number | boolean>): string {
  return template.replace(/\{(\w+)\}/g, (text, name: string) => String(values[name] ?? text));
}

/** With `random`, things have moved since the rooms were described, and the student's code is told where. */
export function startRaid(device: RaidDevice, random?: Random): Raid {
  const rooms = random ? random.shuffle(device.rooms) : device.rooms;
  const moves = rooms.flatMap((held, index) =>
    ITEMS.filter((item) => held.includes(item) !== device.rooms[index]?.includes(item)).map(
      (item) => `${fill(device.place, { item, room: index + 1, present: held.includes(item) })};`,
    ),
  );
  const news = `${random ? "Everything has moved. " : ""}Ask, then pick the rooms to risk. An orc takes a weapon to beat.`;
  const lines = [device.setup, ...moves, "const answers = [];"];
  return { rooms, entered: [], questions: [], lines, gold: 0, weapons: 0, isOver: false, news };
}

export function ask(raid: Raid, device: RaidDevice, item: Item, room: number): Raid {
  const fact = !raid.entered.includes(room) && (raid.rooms[room - 1]?.includes(item) ?? false);
  return {
    ...raid,
    questions: [...raid.questions, { item, room, fact }],
    lines: [...raid.lines, `answers.push(${fill(device.ask, { item, room })});`],
  };
}

export function enter(raid: Raid, device: RaidDevice, room: number): Raid {
  const held = raid.rooms[room - 1] ?? [];
  const count = (item: Item): number => Number(held.includes(item));
  const entered = [...raid.entered, room];
  if (count("orc") > raid.weapons) {
    const news = `An orc waits in room ${room}, and you have no weapon. You flee with nothing.`;
    return { ...raid, entered, gold: 0, isOver: true, news };
  }
  const events = [
    count("orc") && "you beat an orc and break a weapon",
    count("gold") && "you find gold",
    count("weapon") && "you find a weapon",
  ];
  return {
    ...raid,
    entered,
    lines: [...raid.lines, ...held.map((item) => `${fill(device.place, { item, room, present: false })};`)],
    gold: raid.gold + count("gold"),
    weapons: raid.weapons - count("orc") + count("weapon"),
    news: `In room ${room} ${events.filter(Boolean).join(", and ") || "there is nothing"}.`,
  };
}

export function leave(raid: Raid): Raid {
  const all = raid.rooms.filter((held) => held.includes("gold")).length;
  return { ...raid, isOver: true, news: `You walk out with ${raid.gold} of the ${all} heaps of gold.` };
}
