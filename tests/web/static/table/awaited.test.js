import assert from "node:assert/strict";
import { test } from "node:test";
import { stillOffered } from "../../../../src/stolek/web/static/table/awaited.js";

const gestures = [0, 1].map((seat) => ({ seat, moves: ["ring"], path: [`bell${seat}`] }));
const ask = { seat: 0, move: "say …", label: "A word" };
const keypad = { dice: 1, title: "What fell?", faces: [] };
const FRAME = { phase: "now", scene: { nodes: [], gestures, ask }, keypad };

test("a request about an earlier phase holds nothing back", () => {
  assert.deepEqual(stillOffered(FRAME, [{ phase: "before", seat: 0 }]), {
    gestures,
    ask,
    keypad,
    awaiting: false,
  });
});

test("while one seat's move is on the way, another at the same screen may still move", () => {
  const [first, second] = [0, 1].map((seat) => stillOffered(FRAME, [{ phase: "now", seat }]));
  assert.deepEqual([first.gestures, first.ask, first.awaiting], [[gestures[1]], undefined, true]);
  assert.deepEqual([second.gestures, second.ask], [[gestures[0]], ask]);
});

test("real dice are not asked for twice", () => {
  assert.equal(stillOffered(FRAME, [{ phase: "now" }]).keypad, undefined);
});
