import type { JSX } from "preact";
import type { Deed } from "../../world/dungeon/state.ts";
import type { View } from "../../world/dungeon/view.ts";
import { DIRECTIONS } from "../../world/grid.ts";
import { type Control, ControlList } from "../panels/lists.tsx";
import { DEED_LABELS, keyFor } from "./controls.tsx";
import { LETTERS } from "./looks.ts";
import { MODE_TEXTS } from "./new-game.tsx";

const ADVICE: Record<Deed, string> = {
  attack: "the weakest creature next to you",
  take: "what lies here, or unlock a chest with a key",
  drink: "a potion, to heal",
  search: "for a secret door, when you feel a draught",
  stairs: "up or down, when you stand on them",
  wait: "a turn, and let them come to you",
};

export function DungeonHelp({ view }: { view: View }): JSX.Element {
  const controls: Control[] = [
    [["↑", "→", "↓", "←"], "Walk. Walk into a creature to attack it, or in a maze to push past."],
    [DIRECTIONS.map((direction) => keyFor(view, direction)), "Walk, with the keys that your code binds"],
    [[view.on.includes("step") ? "Shift" : undefined], "Run, until there is something to decide"],
    [[view.on.includes("path") ? "Click" : undefined], "Walk to a place that you have seen"],
    [["Enter"], "Do the obvious thing: attack, pick up, take the stairs, search, or else wait"],
    ...Object.entries(ADVICE).map(
      ([deed, advice]): Control => [
        [keyFor(view, deed as Deed) ?? "Button"],
        `${DEED_LABELS[deed as Deed]} ${advice}`.replace("Stairs", "Go"),
      ],
    ),
    [[keyFor(view, "new game") ?? "Button"], "Start a new game, in either mode"],
    [["L"], "List your tasks, and what each adds to the game"],
    [["H"], "Show this help"],
  ];
  return (
    <>
      <ol class="steps">
        {Object.values(MODE_TEXTS).map(({ name, aim }) => (
          <li key={name}>
            <strong>{name}</strong> {aim}
          </li>
        ))}
        <li>
          <strong>Your code</strong> Save a task that passes, and its part of the game switches on. Nothing
          moves until you do.
        </li>
      </ol>
      <ControlList controls={controls} />
      {!view.tiles && (
        <ul class="letters">
          {[{ letter: "@", meaning: "you" }, ...Object.values(LETTERS)].map(({ letter, meaning }) => (
            <li key={letter}>
              <kbd>{letter}</kbd> {meaning}
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
