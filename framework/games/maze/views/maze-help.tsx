import type { JSX } from "preact";
import { type Control, ControlList } from "../../../web/panels/lists.tsx";

const CONTROLS: Control[] = [
  [["W", "A", "S", "D"], "Walk. On another layout, use the keys in the same places."],
  [["↑", "↓", "←", "→"], "Walk and turn"],
  [["Shift"], "Run"],
  [["Mouse"], "Click the picture to look round. On a touch screen, drag it."],
  [["E", "Enter"], "Use the device at a door"],
  [["V"], "Switch between first person and the view from above"],
  [["L"], "List the doors: use any of them without walking"],
  [["H"], "Show this help"],
  [["Esc"], "Close a panel, or free the mouse"],
];

export function MazeHelp(): JSX.Element {
  return (
    <>
      <ol class="steps">
        <li>
          <strong>Find a door.</strong> Its device runs your code on whatever you enter, and shows what is
          left to fix.
        </li>
        <li>
          <strong>Edit and save.</strong> The door opens as soon as every check passes. There is no need to
          reload.
        </li>
        <li>
          <strong>Take the reward.</strong> One waits behind each door. When all the doors are open, so is the
          exit.
        </li>
      </ol>
      <ControlList controls={CONTROLS} />
      <p class="aside">
        Too slow, or too fast? The settings are in <code>game.cfg</code>, beside your <code>src</code> folder.
      </p>
    </>
  );
}
