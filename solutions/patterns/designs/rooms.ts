// Shared by the designs of the Oracle, which differ only in their patterns.
export type Item = "gold" | "orc" | "weapon";

const facts = { gold: [1, 0, 1, 1, 0], orc: [1, 1, 0, 1, 0], weapon: [0, 1, 0, 0, 1] };

export function has(item: Item, room: number): boolean {
  return facts[item][room - 1] === 1;
}

export function put(item: Item, room: number, present: boolean): void {
  facts[item][room - 1] = Number(present);
}
