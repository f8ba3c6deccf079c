const PREFIX = "TODO: write ";

/** The one statement in the body of a stub. */
export function todoStatement(name: string): string {
  return `throw new Error(${JSON.stringify(PREFIX + name)});`;
}

/** Whether an error's message is a stub's, or the one that an editor's "implement" action writes. */
export function isTodo(message: string): boolean {
  return /^(TODO\b|(Method|Function) not implemented)/.test(message);
}

export function hasTodo(code: string): boolean {
  return code.includes(PREFIX);
}
