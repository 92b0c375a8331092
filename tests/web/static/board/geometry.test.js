import assert from "node:assert/strict";
import { test } from "node:test";
import { nearestAhead, waypoints } from "../../../../src/stolek/web/static/board/geometry.js";

const [RIGHT, UP] = [
  [1, 0],
  [0, -1],
];

test("an arrow leads to the nearest point its way", () => {
  const points = [
    [50, 50],
    [90, 50],
    [70, 50],
    [40, 50],
    [50, 10],
  ];
  assert.equal(nearestAhead([50, 50], RIGHT, points), 2);
  assert.equal(nearestAhead([50, 50], UP, points), 4);
});

test("an arrow keeps to its row rather than go to a nearer point aside", () => {
  assert.equal(
    nearestAhead([0, 0], RIGHT, [
      [10, 10],
      [25, 0],
    ]),
    1,
  );
});

test("an arrow leads nowhere from the edge, even if the column is not quite straight", () => {
  assert.equal(
    nearestAhead([0, 0], RIGHT, [
      [0, 0],
      [0.5, 30],
      [-10, 0],
    ]),
    -1,
  );
});

test("a piece that slides passes its points and no others", () => {
  assert.deepEqual(waypoints([0, 0], [[10, 0]], false), [
    { at: [0, 0], lifted: false },
    { at: [10, 0], lifted: false },
  ]);
});

test("a piece that hops is in the air halfway between each two points", () => {
  const way = waypoints(
    [0, 100],
    [
      [10, 100],
      [30, 100],
    ],
    true,
  );
  assert.deepEqual(
    way.map(({ at }) => at[0]),
    [0, 5, 10, 20, 30],
  );
  assert.deepEqual(
    way.map(({ lifted }) => lifted),
    [false, true, false, true, false],
  );
  assert.ok(way.every(({ at, lifted }) => lifted === at[1] < 100));
});
