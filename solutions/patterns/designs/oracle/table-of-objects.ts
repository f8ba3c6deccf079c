// Plain objects in a table, looked up by name. The Oracle is an object, and its class is not exported.
import { has, type Item, put } from "../rooms.ts";

interface Stay {
  firstRoom: number;
  last: boolean;
  yeses: number;
  asked: number;
}

type Mode = "truthful" | "lying" | "random";
const STATES: Record<Mode, { say: (fact: boolean) => boolean; after: (stay: Stay) => Mode }> = {
  truthful: { say: (fact) => fact, after: (stay) => (stay.firstRoom % 2 ? "lying" : "random") },
  lying: { say: (fact) => !fact, after: (stay) => (stay.last ? "random" : "truthful") },
  random: { say: () => Math.random() > 0.5, after: (stay) => (stay.yeses % 2 ? "truthful" : "lying") },
};
class Seer {
  private mode: Mode = "truthful";

  private stay: Stay = { firstRoom: 0, last: false, yeses: 0, asked: 0 };
  private length = 0;

  gold(room: number): boolean {
    return this.ask("gold", room);
  }
  orc(room: number): boolean {
    return this.ask("orc", room);
  }
  weapon(room: number): boolean {
    return this.ask("weapon", room);
  }
  place(item: Item, room: number, present: boolean): void {
    put(item, room, present);
  }

  private ask(item: Item, room: number): boolean {
    if (this.length === 0) {
      this.length = room;
      this.mode = item === "gold" ? "lying" : item === "orc" ? "random" : "truthful";
    }
    const answer = STATES[this.mode].say(has(item, room));
    const { firstRoom, yeses, asked } = this.stay;
    this.stay = {
      firstRoom: firstRoom || room,
      last: answer,
      yeses: yeses + Number(answer),
      asked: asked + 1,
    };
    if (this.stay.asked === this.length) {
      const { after } = STATES[this.mode];
      this.mode = after(this.stay);
      this.stay = { firstRoom: 0, last: false, yeses: 0, asked: 0 };
    }
    return answer;
  }
}
const only = new Seer();
export const Oracle = { getInstance: () => only };
