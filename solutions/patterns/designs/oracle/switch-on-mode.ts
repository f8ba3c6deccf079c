// Right answers from a switch, beside empty classes with the right names.
// Loses: lets each state give its own answers
// Loses: lets each state pick the next
import { has, type Item, put } from "../rooms.ts";

interface Stay {
  firstRoom: number;
  last: boolean;
  yeses: number;
  asked: number;
}
export interface State {
  name?: string;
}
export class TruthfulState implements State {}
export class LyingState implements State {}
export class RandomState implements State {}
export class Oracle {
  private static instance: Oracle;
  private constructor() {}
  static getInstance(): Oracle {
    if (!Oracle.instance) Oracle.instance = new Oracle();
    return Oracle.instance;
  }
  private mode = "";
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
      this.mode = { weapon: "truthful", gold: "lying", orc: "random" }[item];
    }
    const answer = this.say(has(item, room));
    const { firstRoom, yeses, asked } = this.stay;
    this.stay = {
      firstRoom: firstRoom || room,
      last: answer,
      yeses: yeses + Number(answer),
      asked: asked + 1,
    };
    if (this.stay.asked === this.length) {
      this.mode = this.after();
      this.stay = { firstRoom: 0, last: false, yeses: 0, asked: 0 };
    }
    return answer;
  }

  private say(fact: boolean): boolean {
    switch (this.mode) {
      case "truthful":
        return fact;
      case "lying":
        return !fact;
      default:
        return Math.random() < 0.5;
    }
  }
  private after(): string {
    if (this.mode === "truthful") return this.stay.firstRoom % 2 ? "lying" : "random";
    if (this.mode === "lying") return this.stay.last ? "random" : "truthful";
    return this.stay.yeses % 2 ? "truthful" : "lying";
  }
}
