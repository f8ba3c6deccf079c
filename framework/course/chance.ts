/** The most that a right program may risk of being taken for a constant one. */
const BAD_LUCK = 1e-9;

/**
 * Whether some results of random code differ. It throws if they are too few to tell fairly: a right program
 * must not fail by bad luck more than once in a thousand million times.
 *
 * @param samples plain data, each from a draw of its own.
 * @param likeliest the greatest probability that a right program may give to any one result.
 */
export function varies(samples: readonly unknown[], likeliest: number): boolean {
  if (!(likeliest > 0 && likeliest < 1)) throw new RangeError("varies needs a probability between 0 and 1.");
  const needed = 1 + Math.ceil(Math.log(BAD_LUCK) / Math.log(likeliest));
  if (samples.length < needed) {
    throw new RangeError(
      `A right program could give ${samples.length} equal results by chance. Give varies at least ${needed}.`,
    );
  }
  return new Set(samples.map((sample) => JSON.stringify(sample))).size > 1;
}
