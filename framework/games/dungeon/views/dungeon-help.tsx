import type { JSX } from "preact";
import { isTouchScreen } from "../../../web/keyboard-layout.ts";
import { commandKey } from "../../../web/keys.ts";
import { type Control, ControlList } from "../../../web/panels/lists.tsx";
import { DIRECTIONS } from "../../shared/grid.ts";
import { DEEDS, type Deed } from "../world/state.ts";
import type { View } from "../world/view.ts";
import { DEED_LABELS, keyFor } from "./controls.tsx";
import { LETTERS } from "./looks.ts";
import { MODE_TEXTS } from "./new-game.tsx";

const ADVICE: Record<Deed, string> = {
  attack: "Strike the weakest creature next to you",
  take: "Take what lies here, or unlock a chest with a key",
  drink: "Drink a potion, to heal",
  search: "Look for a secret door, when you feel a draught",
  stairs: "Go up or down, when you stand on stairs",
  wait: "Stay for a turn, and let creatures come to you",
};

const WALK =
  "Walk. Nothing moves until you do. Walk into a creature to attack it, or in a maze to push past.";

function touchControls({ on }: View): Control[] {
  return [
    [["Arrows"], WALK],
    [[on.includes("path") ? "Tap" : undefined], "Walk to a place that you have seen"],
    ...DEEDS.map((deed): Control => [[DEED_LABELS[deed]], ADVICE[deed]]),
  ];
}

function keyControls(view: View): Control[] {
  return [
    [["↑", "→", "↓", "←"], WALK],
    [DIRECTIONS.map((direction) => keyFor(view, direction)), "Walk, with the keys that your code binds"],
    [[view.on.includes("step") ? "Shift" : undefined], "Run, until there is something to decide"],
    [[view.on.includes("path") ? "Click" : undefined], "Walk to a place that you have seen"],
    [["Enter"], "Do the obvious thing: attack, pick up, take the stairs, search, or else wait"],
    ...DEEDS.map((deed): Control => [[keyFor(view, deed) ?? DEED_LABELS[deed]], ADVICE[deed]]),
    [[keyFor(view, "new game") ?? "New game"], "Start a new game, in either mode"],
    [[commandKey("tasks")], "List your tasks, and what each adds to the game"],
    [[commandKey("help")], "Show this help"],
  ];
}

export function DungeonHelp({ view }: { view: View }): JSX.Element {
  return (
    <>
      <ol class="steps">
        {Object.values(MODE_TEXTS).map(({ name, aim }) => (
          <li key={name}>
            <strong>{name}</strong> {aim}
          </li>
        ))}
        <li>
          <strong>Your code</strong> Save a task that passes, and its part of the game switches on.
        </li>
      </ol>
      <ControlList controls={isTouchScreen() ? touchControls(view) : keyControls(view)} />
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
