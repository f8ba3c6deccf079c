import type { JSX } from "preact";
import { Icon, type IconName } from "./icon.tsx";

interface Props {
  icon: IconName;
  label: string;
  shortcut?: string;
  onClick(): void;
}

export function ToolButton({ icon, label, shortcut, onClick }: Props): JSX.Element {
  return (
    <button type="button" class="glass" aria-keyshortcuts={shortcut} onClick={onClick}>
      <Icon name={icon} />
      <span>{label}</span>
      {shortcut && <KeyHint name={shortcut} />}
    </button>
  );
}

/** The key for a button. It is no part of the button's name, which has `aria-keyshortcuts` for that. */
export function KeyHint({ name }: { name: string }): JSX.Element {
  return (
    <span class="key-hint" aria-hidden="true">
      <kbd>{name}</kbd>
    </span>
  );
}
