// Real states are there, but the Oracle works from a number.
// Loses: lets each state give its own answers
// Loses: lets each state pick the next
import { has, type Item, put } from "../rooms.ts";

interface Stay {
  firstRoom: number;
  last: boolean;
  yeses: number;
  asked: number;
}

enum Kind {
  Truthful,
  Lying,
  Random,
}
interface State {
  readonly kind: Kind;
  answer(fact: boolean): boolean;
  next(stay: Stay): Kind;
}
class Truthful implements State {
  readonly kind = Kind.Truthful;
  answer(fact: boolean): boolean {
    return fact;
  }
  next(stay: Stay): Kind {
    return stay.firstRoom % 2 ? Kind.Lying : Kind.Random;
  }
}
class Lying implements State {
  readonly kind = Kind.Lying;
  answer(fact: boolean): boolean {
    return !fact;
  }
  next(stay: Stay): Kind {
    return stay.last ? Kind.Random : Kind.Truthful;
  }
}
class Chance implements State {
  readonly kind = Kind.Random;
  constructor(private readonly coin: () => number = Math.random) {}
  answer(): boolean {
    return this.coin() >= 0.5;
  }
  next(stay: Stay): Kind {
    return stay.yeses % 2 ? Kind.Truthful : Kind.Lying;
  }
}
export function make(kind: Kind): State {
  switch (kind) {
    case Kind.Truthful:
      return new Truthful();
    case Kind.Lying:
      return new Lying();
    default:
      return new Chance();
  }
}
export class Oracle {
  private static instance: Oracle;
  private constructor() {}
  static getInstance(): Oracle {
    if (!Oracle.instance) Oracle.instance = new Oracle();
    return Oracle.instance;
  }
  private mode = 0;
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
      this.mode = ["weapon", "gold", "orc"].indexOf(item);
    }
    const answer = this.mode === 2 ? Math.random() < 0.5 : has(item, room) === (this.mode === 0);
    const { firstRoom, yeses, asked } = this.stay;
    this.stay = {
      firstRoom: firstRoom || room,
      last: answer,
      yeses: yeses + Number(answer),
      asked: asked + 1,
    };
    if (this.stay.asked === this.length) {
      this.mode = [this.stay.firstRoom % 2 ? 1 : 2, answer ? 2 : 0, this.stay.yeses % 2 ? 0 : 1][this.mode];
      make(this.mode).next(this.stay);
      this.stay = { firstRoom: 0, last: false, yeses: 0, asked: 0 };
    }
    return answer;
  }
}
