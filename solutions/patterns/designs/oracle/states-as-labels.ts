// The states only have names, and the Oracle switches on those.
// Loses: lets each state give its own answers
// Loses: lets each state pick the next
import { has, type Item, put } from "../rooms.ts";

interface Stay {
  firstRoom: number;
  last: boolean;
  yeses: number;
  asked: number;
}
interface State {
  name(): string;
}
class Truthful implements State {
  name() {
    return "truthful";
  }
}
class Lying implements State {
  name() {
    return "lying";
  }
}
class Chance implements State {
  name() {
    return "random";
  }
}
const STATES: Record<string, State> = { truthful: new Truthful(), lying: new Lying(), random: new Chance() };
export class Oracle {
  private static instance: Oracle;
  private constructor() {}
  static getInstance(): Oracle {
    if (!Oracle.instance) Oracle.instance = new Oracle();
    return Oracle.instance;
  }
  private state = STATES.truthful;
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
      this.state = STATES[{ weapon: "truthful", gold: "lying", orc: "random" }[item]];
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
      this.state = STATES[this.after()];
      this.stay = { firstRoom: 0, last: false, yeses: 0, asked: 0 };
    }
    return answer;
  }

  private say(fact: boolean): boolean {
    switch (this.state.name()) {
      case "truthful":
        return fact;
      case "lying":
        return !fact;
      default:
        return Math.random() < 0.5;
    }
  }
  private after(): string {
    if (this.state.name() === "truthful") return this.stay.firstRoom % 2 ? "lying" : "random";
    if (this.state.name() === "lying") return this.stay.last ? "random" : "truthful";
    return this.stay.yeses % 2 ? "truthful" : "lying";
  }
}
