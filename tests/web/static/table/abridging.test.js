import assert from "node:assert/strict";
import { test } from "node:test";
import { restoreNodes } from "../../../../src/stolek/web/static/table/abridging.js";

const [KING, PAWN, MOVED] = [
  { key: "king", at: [0, 0] },
  { key: "pawn", at: [1, 1] },
  { key: "pawn", at: [1, 2] },
];

test("a key becomes the last frame's node, in the new order", () => {
  assert.deepEqual(restoreNodes(["pawn", "king"], [KING, PAWN]), [PAWN, KING]);
});

test("a node that is sent whole replaces the old one, also for the frame after", () => {
  const second = restoreNodes(["king", MOVED], [KING, PAWN]);
  assert.deepEqual(restoreNodes(["king", "pawn"], second), [KING, MOVED]);
});

test("a node that is not named is gone", () => {
  assert.deepEqual(restoreNodes(["king"], [KING, PAWN]), [KING]);
});
