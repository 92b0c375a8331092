// What the players' clocks read.

/** @import {Dials} from "../protocol.js" */

const LOW_MS = 20_000;

/**
 * @param {Dials} clock
 * @param {number} elapsed The milliseconds since the frame.
 * @returns {{text: string, low: boolean}[]} By seat.
 */
export function readDials({ left, running }, elapsed) {
  return left.map((had, seat) => {
    const ms = Math.max(0, had - (seat === running ? elapsed : 0));
    const seconds = Math.ceil(ms / 1000);
    return { text: `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`, low: ms < LOW_MS };
  });
}
