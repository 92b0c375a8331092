import assert from "node:assert/strict";
import { test } from "node:test";
import { areas, stepAt } from "../../../../src/stolek/web/static/coach/curves.js";

test("each seat's area lies on those before it, as far as the chances are known", () => {
  assert.deepEqual(areas([[200, 300, 500], null, [600, 300, 100]], 4, 3), [
    { seat: 2, outline: "M0.0 1000L0.0 0L500.0 0L500.0 1000z" },
    { seat: 1, outline: "M0.0 1000L0.0 500L500.0 100L500.0 1000z" },
    { seat: 0, outline: "M0.0 1000L0.0 800L500.0 400L500.0 1000z" },
  ]);
  assert.deepEqual(areas([null], 4, 2), []);
});

test("a finger takes the nearest pin within its reach, and never leaves the game", () => {
  assert.equal(stepAt(0.5, 0.03, 100, [47, 52]), 52);
  assert.equal(stepAt(0.5, 0.03, 100, [40]), 50);
  assert.deepEqual([stepAt(-1, 0, 100, []), stepAt(2, 0, 100, [])], [0, 100]);
});
