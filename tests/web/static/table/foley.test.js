import assert from "node:assert/strict";
import { test } from "node:test";
import { soundsOf } from "../../../../src/stolek/web/static/table/foley.js";

const NODES = { pawn: { key: "pawn" }, ace: { key: "ace", material: "card" } };
const sounds = (motions, ms = 1000) => soundsOf(motions, ms, "ice", (key) => NODES[key]);
const heard = (...motions) =>
  sounds(motions).map(({ how, material }) => (material ? `${how} ${material}` : how));
const walk = (steps, more) => ({ type: "walk", key: "pawn", points: Array(steps).fill([0, 0]), ...more });

test("a thing sounds like the board, unless it has a material of its own", () => {
  assert.deepEqual(heard({ type: "take", key: "pawn" }), ["hit ice", "rub ice"]);
  assert.deepEqual(heard({ type: "take", key: "ace" }), ["hit card", "rub card"]);
  assert.deepEqual(heard({ type: "put", node: { key: "new", material: "felt" } }), ["hit felt"]);
});

test("each step is heard as it lands, and a slide is one rub", () => {
  assert.deepEqual(
    sounds([walk(3)]).map(({ at }) => at.toFixed(2)),
    ["0.31", "0.62", "0.93"],
  );
  assert.deepEqual(heard(walk(3, { hop: false })), ["rub ice", "hit ice"]);
});

test("steps do not fall together in a beat that holds nothing up", () => {
  assert.equal(new Set(sounds([walk(3)], 0).map(({ at }) => at)).size, 3);
});

test("a card that is turned swishes and then snaps", () => {
  assert.deepEqual(heard({ type: "put", node: NODES.ace, effect: "flip" }), ["rub card", "hit card"]);
});

test("five dice sound as one, but a card among pieces is heard", () => {
  const die = { type: "tumble", node: { key: "die", material: "felt" }, reel: [] };
  assert.deepEqual(heard(...Array(5).fill(die)), Array(6).fill("hit felt"));
  const put = (node) => ({ type: "put", node });
  assert.deepEqual(heard(put(NODES.pawn), put(NODES.ace), put(NODES.pawn)), ["hit ice", "hit card"]);
});

test("a beat has one chirp, which is glad if anybody is, and one sparkle", () => {
  const [jump, sink] = [undefined, "sink"].map((manner) => ({ type: "emote", key: "pawn", manner }));
  assert.deepEqual([heard(sink), heard(sink, jump), heard(jump, sink)], [["sorry"], ["glad"], ["glad"]]);
  const flights = [0.25, 0.5].map((from) => ({ type: "fly", during: [from, 1] }));
  assert.deepEqual(sounds(flights), [{ how: "sparkle", at: 0.25 }]);
});
