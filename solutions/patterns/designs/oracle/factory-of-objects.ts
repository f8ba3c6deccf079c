// A switch makes each state as a plain object, with its own memory. Nothing has a type that names it.
import { has, type Item, put } from "../rooms.ts";

function stateNamed(name: string) {
  let memory = 0;
  switch (name) {
    case "truthful":
      return {
        answer(fact: boolean, room: number): boolean {
          memory ||= room;
          return fact;
        },
        next: (): string => (memory % 2 ? "lying" : "random"),
      };
    case "lying":
      return {
        answer(fact: boolean, _: number): boolean {
          memory = Number(!fact);
          return !fact;
        },
        next: (): string => (memory ? "random" : "truthful"),
      };
    default:
      return {
        answer(): boolean {
          const isYes = Math.random() < 0.5;
          if (isYes) memory++;
          return isYes;
        },
        next: (): string => (memory % 2 ? "truthful" : "lying"),
      };
  }
}

export abstract class Oracle {
  private static readonly one = new (class extends Oracle {})();
  private state = stateNamed("truthful");
  private length = 0;
  private asked = 0;
  static getInstance() {
    return Oracle.one;
  }
  gold(room: number): boolean {
    return this.ask("gold", room, "lying");
  }
  orc(room: number): boolean {
    return this.ask("orc", room, "random");
  }
  weapon(room: number): boolean {
    return this.ask("weapon", room, "truthful");
  }
  place(item: Item, room: number, present: boolean): void {
    put(item, room, present);
  }
  private ask(item: Item, room: number, opening: string): boolean {
    if (this.asked === 0) [this.length, this.state] = [room, stateNamed(opening)];
    const answer = this.state.answer(has(item, room), room);
    if (++this.asked % this.length === 0) this.state = stateNamed(this.state.next());
    return answer;
  }
}
