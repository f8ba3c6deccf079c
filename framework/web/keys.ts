export type Move = "forward" | "back" | "left" | "right" | "turnLeft" | "turnRight";
export type Command = "use" | "view" | "tasks" | "help";

/** By position, so that the four keys form the same cross on every layout. */
const MOVES: Record<string, Move | undefined> = {
  KeyW: "forward",
  KeyS: "back",
  KeyA: "left",
  KeyD: "right",
  ArrowUp: "forward",
  ArrowDown: "back",
  ArrowLeft: "turnLeft",
  ArrowRight: "turnRight",
};

const COMMANDS: Record<string, Command | undefined> = {
  e: "use",
  v: "view",
  l: "tasks",
  h: "help",
  "?": "help",
};

/** Keys are the game's unless a panel is open or they are one of the browser's shortcuts. */
export function isForGame(event: KeyboardEvent): boolean {
  return !event.ctrlKey && !event.metaKey && !event.altKey && !document.querySelector("dialog[open]");
}

/** Enter and Space belong to a button that the player has reached with Tab. */
export function pressesButton({ key, target }: KeyboardEvent): boolean {
  return (key === "Enter" || key === " ") && target instanceof Element && target.matches("button, summary");
}

export function moveOf(event: KeyboardEvent): Move | undefined {
  return isForGame(event) ? MOVES[event.code] : undefined;
}

/** By the letter on the key, or by position on a keyboard without Latin letters. */
export function commandOf(event: KeyboardEvent): Command | undefined {
  if (!isForGame(event) || event.repeat || MOVES[event.code]) return undefined;
  if (event.key === "Enter" || event.key === " ") return pressesButton(event) ? undefined : "use";
  const letter = /^[ -~]$/.test(event.key) ? event.key : event.code.replace(/^Key/, "");
  return COMMANDS[letter.toLowerCase()];
}
