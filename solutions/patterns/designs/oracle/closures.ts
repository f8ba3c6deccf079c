// Each state is a function that gives an answer and the next state. The constructor refuses a second call.
import { has, type Item, put } from "../rooms.ts";

type State = (fact: boolean, room: number) => [answer: boolean, next: State];
function truthful(length: number, left = length, first = 0): State {
  return (fact, room) => {
    if (left > 1) return [fact, truthful(length, left - 1, first || room)];
    return [fact, (first || room) % 2 ? lying(length) : random(length)];
  };
}
function lying(length: number, left = length): State {
  return (fact) => [!fact, left > 1 ? lying(length, left - 1) : fact ? truthful(length) : random(length)];
}
function random(length: number, left = length, isOdd = false): State {
  return () => {
    const answer = Math.random() < 0.5;
    if (left > 1) return [answer, random(length, left - 1, isOdd !== answer)];
    return [answer, isOdd !== answer ? truthful(length) : lying(length)];
  };
}
export class Oracle {
  static #instance: Oracle | undefined;
  #state: State | undefined;
  constructor() {
    if (Oracle.#instance) throw new Error("Use getInstance.");
    Oracle.#instance = this;
  }
  static getInstance(): Oracle {
    return Oracle.#instance ?? new Oracle();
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
    const current = this.#state ?? { weapon: truthful, gold: lying, orc: random }[item](room);
    const [answer, next] = current(has(item, room), room);
    this.#state = next;
    return answer;
  }
}
