/** The most that a right program may risk of being taken for a constant one. */
const BAD_LUCK = 1e-9;

/**
 * Whether random code gives more than one result. It is drawn from until two differ, or so often that a right
 * program fails by bad luck less than once in a thousand million times.
 *
 * @param draw runs the code once, and gives plain data.
 * @param likeliest the greatest probability that a right program may give to any one result.
 */
export function varies(draw: () => unknown, likeliest: number): boolean {
  if (!(likeliest > 0 && likeliest < 1)) throw new RangeError("varies needs a probability between 0 and 1.");
  const first = JSON.stringify(draw());
  for (let luck = 1; luck > BAD_LUCK; luck *= likeliest) if (JSON.stringify(draw()) !== first) return true;
  return false;
}
