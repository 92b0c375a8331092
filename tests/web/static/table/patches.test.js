import assert from "node:assert/strict";
import { test } from "node:test";
import { Patches } from "../../../../src/stolek/web/static/table/patches.js";

const [KING, PAWN, MOVED] = [
  { key: "king", at: [0, 0] },
  { key: "pawn", at: [1, 1] },
  { key: "pawn", at: [1, 2] },
];
const TAP = { seat: 0, moves: ["e2e4"], path: ["e2", "e4"] };

/** The last of these frames, made whole. */
function after(...frames) {
  const patches = new Patches();
  const whole = frames.map(({ prelude, ...scene }) => ({ seats: [], scene, prelude }));
  for (const frame of whole) patches.restore(frame);
  return whole.at(-1);
}

test("slices of the last list come in their new order, and what is not named is gone", () => {
  const slices = [
    [2, 3],
    [0, 1],
  ];
  assert.deepEqual(after({ nodes: [KING, { key: "rook" }, PAWN] }, { nodes: slices }).scene.nodes, [
    PAWN,
    KING,
  ]);
});

test("an item that is sent whole is there for the frame after", () => {
  const last = after({ nodes: [KING, PAWN] }, { nodes: [[0, 1], MOVED] }, { nodes: [[0, 2]] });
  assert.deepEqual(last.scene.nodes, [KING, MOVED]);
});

test("a node that comes back is sent as its key", () => {
  const last = after({ nodes: [KING, PAWN] }, { nodes: [[0, 1]] }, { nodes: ["pawn", [0, 1]] });
  assert.deepEqual(last.scene.nodes, [PAWN, KING]);
});

test("gestures are remembered over the other player's turn", () => {
  const turns = [[TAP], [], undefined, [[0, 1]]].map((gestures) => ({ nodes: [KING], gestures }));
  assert.deepEqual(after(...turns).scene.gestures, [TAP]);
});

test("a prelude and its scene are both patches of the frame before", () => {
  const last = after({ nodes: [KING, PAWN] }, { prelude: { nodes: [[1, 2]] }, nodes: [[0, 1]] });
  assert.deepEqual([last.prelude.nodes, last.scene.nodes], [[PAWN], [KING]]);
});
