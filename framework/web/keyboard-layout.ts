// What is written on the player's keys. Some browsers tell, and the others show it as keys are pressed.
import { useEffect, useState } from "preact/hooks";

interface KeyboardApi {
  keyboard?: { getLayoutMap?(): Promise<Iterable<[string, string]>> };
}

/** By a key's position, as in "KeyW". */
const letters = new Map<string, string>();

/** In lower case, if it is known. */
export function letterOn(code: string): string | undefined {
  return letters.get(code);
}

/** A key's name for the player. Until more is known, it is the one on an American keyboard. */
export function nameOfKey(code: string): string {
  const letter = code.startsWith("Digit") ? undefined : letterOn(code);
  return letter?.toUpperCase() ?? code.replace(/^(Key|Digit)/, "");
}

/** Draws the component again whenever more is known of the layout. */
export function useKeyboardLayout(): void {
  const [, setChanges] = useState(0);
  useEffect(() => {
    const learn = (code: string, letter: string): void => {
      if (!/^\S$/u.test(letter) || code.startsWith("Numpad") || letters.get(code) === letter) return;
      letters.set(code, letter);
      setChanges((changes) => changes + 1);
    };
    const onKey = ({ code, key, shiftKey, altKey, ctrlKey, metaKey }: KeyboardEvent): void => {
      if (!(shiftKey || altKey || ctrlKey || metaKey)) learn(code, key.toLowerCase());
    };
    (navigator as KeyboardApi).keyboard?.getLayoutMap?.().then(
      (layout) => {
        for (const [code, letter] of layout) if (!letters.has(code)) learn(code, letter);
      },
      () => undefined,
    );
    addEventListener("keydown", onKey, true);
    return () => removeEventListener("keydown", onKey, true);
  }, []);
}

export function isTouchScreen(): boolean {
  return matchMedia("(pointer: coarse)").matches;
}
