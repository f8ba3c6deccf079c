// An abstract state counts the stay, and tells its context when to change. The instance is made at once.
import { has, type Item, put } from "../rooms.ts";

abstract class Mood {
  protected readonly rooms: number[] = [];
  protected readonly answers: boolean[] = [];
  constructor(protected readonly length: number) {}
  handle(oracle: Oracle, item: Item, room: number): boolean {
    const answer = this.decide(has(item, room));
    this.rooms.push(room);
    this.answers.push(answer);
    if (this.rooms.length >= this.length) oracle.become(this.successor());
    return answer;
  }
  protected decide(fact: boolean): boolean {
    return fact;
  }
  protected abstract successor(): Mood;
}
class Honest extends Mood {
  protected successor(): Mood {
    if (this.rooms[0] % 2 === 0) return new Drunk(this.length);
    return new Liar(this.length);
  }
}
class Liar extends Mood {
  protected decide(fact: boolean): boolean {
    return !super.decide(fact);
  }
  protected successor(): Mood {
    return this.answers.at(-1) ? new Drunk(this.length) : new Honest(this.length);
  }
}
class Drunk extends Mood {
  protected decide(): boolean {
    return Math.floor(Math.random() * 2) === 1;
  }
  protected successor(): Mood {
    return this.answers.filter(Boolean).length % 2 ? new Honest(this.length) : new Liar(this.length);
  }
}
export class Oracle {
  static readonly INSTANCE = new Oracle();
  private mood: Mood | null = null;
  protected constructor() {}
  static getInstance(): Oracle {
    return Oracle.INSTANCE;
  }
  become(mood: Mood): void {
    this.mood = mood;
  }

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
    if (this.mood === null) {
      switch (item) {
        case "weapon":
          this.mood = new Honest(room);
          break;
        case "gold":
          this.mood = new Liar(room);
          break;
        default:
          this.mood = new Drunk(room);
      }
    }
    return this.mood.handle(this, item, room);
  }
}
