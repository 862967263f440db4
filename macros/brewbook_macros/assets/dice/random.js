/** @import {Source} from "./roller.js" */

const RANGE = 2 ** 32;

/**
 * A fair source from random 32-bit numbers. Those past the last whole multiple of `sides` are
 * thrown back, since keeping them would favour the low faces.
 * @param {() => number} next
 * @returns {Source}
 */
export function sourceFrom(next) {
  return (sides) => {
    const limit = RANGE - (RANGE % sides);
    let drawn = next();
    while (drawn >= limit) drawn = next();
    return (drawn % sides) + 1;
  };
}

/** The source of every roll a reader makes. */
export const randomFace = sourceFrom(() => crypto.getRandomValues(new Uint32Array(1))[0]);

/**
 * The same faces for the same seed, for a result that a link must bring back. Links outlive
 * releases, so the sequence must never change: a Weyl counter through MurmurHash3's finaliser.
 * @param {number} seed
 */
export function seeded(seed) {
  let counter = seed >>> 0;
  return sourceFrom(() => {
    counter = (counter + 0x9e3779b9) >>> 0;
    let mixed = Math.imul(counter ^ (counter >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return (mixed ^ (mixed >>> 16)) >>> 0;
  });
}
