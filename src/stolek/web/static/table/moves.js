// The list of a game's moves, in numbered rounds, and the steps through it.

/** @import {Entry} from "../protocol.js" */
/** @typedef {Entry & {round: number, opensRound: boolean}} Line */

/**
 * Lines that stay are the same objects. What was taken back, or is sent anew, is dropped.
 * @param {Line[]} lines
 * @param {Entry[]} entries Those that a frame brings.
 * @param {number} last The game's count of steps.
 * @returns {Line[]}
 */
export function withEntries(lines, entries, last) {
  const from = Math.min(entries[0]?.step ?? Number.POSITIVE_INFINITY, last + 1);
  const listed = lines.filter((line) => line.step < from);
  for (const entry of entries) {
    const before = listed.at(-1);
    const opensRound = !before || (entry.seat <= before.seat && !before.goes_on);
    listed.push({ ...entry, round: entry.number ?? (before?.round ?? 0) + Number(opensRound), opensRound });
  }
  return listed;
}

/** @param {Line} line A round that the first seat does not open has dots in its place. */
export function labelOf({ opensRound, round, seat, text }) {
  return opensRound ? `${round}${seat ? "…" : "."} ${text}` : text;
}

/**
 * @param {string} key A `KeyboardEvent.key`.
 * @param {number} shown
 * @param {number} last
 * @returns {number | undefined} The step that it leads to, if that is another one.
 */
export function stepAfterKey(key, shown, last) {
  const step = { Home: 0, ArrowLeft: shown - 1, ArrowRight: shown + 1, End: last }[key];
  return step === undefined || step < 0 || step > last || step === shown ? undefined : step;
}
