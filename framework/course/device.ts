/** What stands beside a task's door in the game. A task that picks none gets a plain form. */
export type Device = { kind: "form" };
