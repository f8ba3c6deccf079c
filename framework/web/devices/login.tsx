import type { JSX } from "preact";
import { Icon } from "../icon.tsx";
import { Answer, Case, loadedText, type MachineProps, VERBATIM } from "./machine.tsx";
import { useField } from "./use-field.ts";

export function Login({ name, loaded, trial, onCall, onEdit }: MachineProps<"login">): JSX.Element {
  const [user] = useField(loadedText(loaded, 0) ?? "", onEdit);
  const [password] = useField(loadedText(loaded, 1) ?? "", onEdit);
  return (
    <Case kind="login" name={name} onSubmit={() => onCall(user.value, password.value)}>
      <div class="screen">
        <span class="avatar">
          <Icon name="user" />
        </span>
        <label>
          User
          <input {...VERBATIM} {...user} autofocus />
        </label>
        <label>
          Password
          {/* In plain sight: the player is testing code, and the browser should not offer to save it. */}
          <input {...VERBATIM} {...password} />
        </label>
        <button type="submit" class="primary">
          Log in
        </button>
        <Answer trial={trial} idle="Staff only" />
      </div>
    </Case>
  );
}
