// Where an arrow key leads, and the way that a piece goes.

/** @import {Point} from "../protocol.js" */

const HOP = 26;

/**
 * The nearest of the points that lie ahead. A step aside counts double.
 * @param {Point} from
 * @param {Point} way One step along an axis.
 * @param {Point[]} points
 * @returns {number} Its index, or -1.
 */
export function nearestAhead(from, way, points) {
  const ahead = points.flatMap(([x, y], index) => {
    const along = (x - from[0]) * way[0] + (y - from[1]) * way[1];
    const aside = Math.abs((x - from[0]) * way[1] + (y - from[1]) * way[0]);
    return along > 1 ? { index, distance: along + 2 * aside } : [];
  });
  return ahead.sort((one, other) => one.distance - other.distance)[0]?.index ?? -1;
}

/**
 * Where a piece is seen on its walk, from its start.
 * @param {Point} from
 * @param {Point[]} points
 * @param {boolean} hops
 * @returns {{at: Point, lifted: boolean}[]}
 */
export function waypoints(from, points, hops) {
  const way = [{ at: from, lifted: false }];
  let last = from;
  for (const to of points) {
    if (hops) way.push({ at: [(last[0] + to[0]) / 2, (last[1] + to[1]) / 2 - HOP], lifted: true });
    way.push({ at: to, lifted: false });
    last = to;
  }
  return way;
}
