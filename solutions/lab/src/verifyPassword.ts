const DOOR_CODE = 1234;

/**
 * Door 1: says whether `password` is the code of the door.
 *
 * `verifyPassword(1234)` gives `true`. Every other number gives `false`.
 */
export function verifyPassword(password: number): boolean {
  return password === DOOR_CODE;
}
