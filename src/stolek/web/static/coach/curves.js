// The shapes of the graph of chances, on a field of 1000 by 1000.

/** @typedef {number[] | null} Chances By seat, in thousandths. */

/**
 * One outline for each seat, to be drawn in this order: each covers its own share and those of the seats
 * that are drawn later. The first seat's share is at the bottom.
 * @param {Chances[]} chances By count of steps, as far as they are known.
 * @param {number} steps Of the whole game.
 * @param {number} seats
 * @returns {{seat: number, outline: string}[]}
 */
export function areas(chances, steps, seats) {
  const known = chances.flatMap((shares, step) =>
    shares ? { x: ((1000 * step) / Math.max(steps, 1)).toFixed(1), shares } : [],
  );
  const [first, last] = [known[0], known.at(-1)];
  if (!first || !last) return [];
  return Array.from({ length: seats }, (_, place) => {
    const seat = seats - 1 - place;
    const top = (/** @type {number[]} */ shares) =>
      shares.slice(0, seat + 1).reduce((sum, each) => sum - each, 1000);
    const points = known.map(({ x, shares }) => `L${x} ${top(shares)}`);
    return { seat, outline: `M${first.x} 1000${points.join("")}L${last.x} 1000z` };
  });
}

/**
 * The step under a finger, or a pinned one that is within its reach.
 * @param {number} share How far along the graph it is.
 * @param {number} reach As a share of the graph too.
 * @param {number} steps
 * @param {number[]} pinned
 */
export function stepAt(share, reach, steps, pinned) {
  const exact = Math.min(1, Math.max(0, share)) * steps;
  const away = (/** @type {number} */ step) => Math.abs(step - exact);
  const [near] = pinned
    .filter((step) => away(step) <= reach * steps)
    .sort((one, other) => away(one) - away(other));
  return near ?? Math.round(exact);
}
