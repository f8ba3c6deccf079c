// A fourth state waits for the first question, and each state has a method for each question.
import { has, type Item, put } from "../rooms.ts";

interface Questions {
  gold(room: number): boolean;
  orc(room: number): boolean;
  weapon(room: number): boolean;
}
type Change = (next: Questions) => Questions;
class Waiting implements Questions {
  constructor(private readonly change: Change) {}
  gold(room: number): boolean {
    return this.change(new Lying(this.change, room)).gold(room);
  }
  orc(room: number): boolean {
    return this.change(new Guessing(this.change, room)).orc(room);
  }
  weapon(room: number): boolean {
    return this.change(new Truthful(this.change, room)).weapon(room);
  }
}
abstract class Staying implements Questions {
  protected readonly log: [room: number, answer: boolean][] = [];
  constructor(
    protected readonly change: Change,
    protected readonly length: number,
  ) {}

  gold(room: number): boolean {
    return this.ask("gold", room);
  }
  orc(room: number): boolean {
    return this.ask("orc", room);
  }
  weapon(room: number): boolean {
    return this.ask("weapon", room);
  }

  protected abstract say(fact: boolean): boolean;
  protected abstract next(): new (change: Change, length: number) => Staying;
  private ask(item: Item, room: number): boolean {
    const answer = this.say(has(item, room));
    if (this.log.push([room, answer]) === this.length)
      this.change(new (this.next())(this.change, this.length));
    return answer;
  }
}
class Truthful extends Staying {
  protected say(fact: boolean) {
    return fact;
  }
  protected next() {
    return this.log[0][0] % 2 ? Lying : Guessing;
  }
}
class Lying extends Staying {
  protected say(fact: boolean) {
    return !fact;
  }
  protected next() {
    return this.log[this.length - 1][1] ? Guessing : Truthful;
  }
}
class Guessing extends Staying {
  protected say() {
    return Math.random() < 0.5;
  }
  protected next() {
    return this.log.filter(([, yes]) => yes).length % 2 ? Truthful : Lying;
  }
}
export class Oracle implements Questions {
  private static instance: Oracle;
  private constructor() {}
  static getInstance(): Oracle {
    if (!Oracle.instance) Oracle.instance = new Oracle();
    return Oracle.instance;
  }

  private state: Questions = new Waiting((next) => {
    this.state = next;
    return next;
  });
  gold(room: number): boolean {
    return this.state.gold(room);
  }
  orc(room: number): boolean {
    return this.state.orc(room);
  }
  weapon(room: number): boolean {
    return this.state.weapon(room);
  }
  place(item: Item, room: number, present: boolean): void {
    put(item, room, present);
  }
}
