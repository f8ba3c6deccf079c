// Hint: The first stay is one question too long. The question that starts the game is part of it.
import { type Exchange, Guessing, Lying, type State, Truthful } from "../../src/oracleStates.ts";

export type Item = "gold" | "orc" | "weapon";

const OPENINGS: Record<Item, State> = { weapon: new Truthful(), gold: new Lying(), orc: new Guessing() };

export class Oracle {
  private static instance: Oracle | undefined;
  private readonly rooms = { gold: new Set([1, 3, 4]), orc: new Set([1, 2, 4]), weapon: new Set([2, 5]) };
  private state: State | undefined;
  private stayLength: number | undefined;
  private stay: Exchange[] = [];

  private constructor() {}

  static getInstance(): Oracle {
    Oracle.instance ??= new Oracle();
    return Oracle.instance;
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
    if (present) this.rooms[item].add(room);
    else this.rooms[item].delete(room);
  }

  private ask(item: Item, room: number): boolean {
    const isFirst = !this.state;
    this.state ??= OPENINGS[item];
    this.stayLength ??= room;
    const answer = this.state.answer(this.rooms[item].has(room));
    if (isFirst) return answer;
    this.stay.push({ room, answer });
    if (this.stay.length === this.stayLength) {
      this.state = this.state.next(this.stay);
      this.stay = [];
    }
    return answer;
  }
}
