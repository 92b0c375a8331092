import assert from "node:assert/strict";
import { test } from "node:test";
import { labelOf, stepAfterKey, withEntries } from "../../../../src/stolek/web/static/table/moves.js";

const entry = (step, seat, text) => ({ step, seat, text });
const OPENING = withEntries([], [entry(1, 0, "e4"), entry(2, 1, "e5"), entry(3, 0, "Nf3")], 3);

test("rounds are numbered, also across frames", () => {
  const lines = withEntries(OPENING, [entry(4, 1, "Nc6"), entry(5, 0, "Bb5")], 5);
  assert.deepEqual(lines.map(labelOf), ["1. e4", "e5", "2. Nf3", "Nc6", "3. Bb5"]);
});

test("a game that starts with Black at move 23 is numbered so", () => {
  const entries = [entry(1, 1, "a6"), entry(2, 0, "h3")].map((each, n) => ({ ...each, number: 23 + n }));
  assert.deepEqual(withEntries([], entries, 2).map(labelOf), ["23… a6", "24. h3"]);
});

test("a turn that goes on opens no round, but a move after a missed turn does", () => {
  const entries = [{ ...entry(1, 0, "huff"), goes_on: true }, entry(2, 0, "b"), entry(3, 0, "c")];
  assert.deepEqual(withEntries([], entries, 3).map(labelOf), ["1. huff", "b", "2. c"]);
});

test("a frame without entries changes nothing, unless moves were taken back", () => {
  assert.deepEqual(withEntries(OPENING, [], 3), OPENING);
  assert.deepEqual(withEntries(OPENING, [], 1).map(labelOf), ["1. e4"]);
});

test("entries that are sent anew replace those from their step on", () => {
  const lines = withEntries(OPENING, [entry(2, 1, "c5"), entry(3, 0, "c3")], 3);
  assert.deepEqual(lines.map(labelOf), ["1. e4", "c5", "2. c3"]);
});

test("keys step through the game", () => {
  const keys = ["Home", "ArrowLeft", "ArrowRight", "End"];
  assert.deepEqual(
    keys.map((key) => stepAfterKey(key, 4, 9)),
    [0, 3, 5, 9],
  );
});

test("no key leads past an end or to the step that is shown", () => {
  for (const key of ["Home", "ArrowLeft", "x"]) assert.equal(stepAfterKey(key, 0, 9), undefined);
  for (const key of ["End", "ArrowRight"]) assert.equal(stepAfterKey(key, 9, 9), undefined);
});
