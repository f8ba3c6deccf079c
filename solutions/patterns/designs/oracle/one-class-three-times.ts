// One class of state, made three times from functions. The questions are arrow functions.
import { has, type Item, put } from "../rooms.ts";

interface Stay {
  firstRoom: number;
  last: boolean;
  yeses: number;
  asked: number;
}

class Mood {
  constructor(
    readonly reply: (fact: boolean) => boolean,
    readonly follow: (stay: Stay) => Mood,
  ) {}
}
function toss(): boolean {
  return Math.round(Math.random()) === 0;
}
const truthful: Mood = new Mood(
  (fact) => fact,
  (stay) => (stay.firstRoom % 2 ? lying : random),
);
const lying: Mood = new Mood(
  (fact) => !fact,
  (stay) => (stay.last ? random : truthful),
);
const random: Mood = new Mood(toss, (stay) => (stay.yeses % 2 ? truthful : lying));
let instance: Oracle | undefined;
export class Oracle {
  private mood = truthful;
  private constructor() {}
  static get shared(): Oracle {
    instance = instance ?? new Oracle();
    return instance;
  }
  static getInstance(): Oracle {
    return Oracle.shared;
  }

  private stay: Stay = { firstRoom: 0, last: false, yeses: 0, asked: 0 };
  private length = 0;

  gold = (room: number): boolean => this.ask("gold", room);
  orc = (room: number): boolean => this.ask("orc", room);
  weapon = (room: number): boolean => this.ask("weapon", room);
  place = put;

  private ask(item: Item, room: number): boolean {
    if (this.length === 0) {
      this.length = room;
      this.mood = { gold: lying, orc: random, weapon: truthful }[item];
    }
    const answer = this.mood.reply(has(item, room));
    const { firstRoom, yeses, asked } = this.stay;
    this.stay = {
      firstRoom: firstRoom || room,
      last: answer,
      yeses: yeses + Number(answer),
      asked: asked + 1,
    };
    if (this.stay.asked === this.length) {
      this.mood = this.mood.follow(this.stay);
      this.stay = { firstRoom: 0, last: false, yeses: 0, asked: 0 };
    }
    return answer;
  }
}
