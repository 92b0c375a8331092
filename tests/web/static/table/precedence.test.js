import assert from "node:assert/strict";
import { test } from "node:test";
import { foremost } from "../../../../src/stolek/web/static/table/precedence.js";

const shown = (...wanted) => Object.values(foremost(new Set(wanted))).filter(Boolean);

test("a question comes before all that waits for its answer", () => {
  for (const other of ["waiting", "paused", "curtain", "ending", "keypad", "ask"])
    assert.deepEqual(shown(other, "answers"), ["answers"]);
});

test("a pause comes before the curtain, and the curtain before dice and words", () => {
  assert.deepEqual(shown("ask", "keypad", "curtain", "paused"), ["paused"]);
  assert.deepEqual(shown("ask", "keypad", "curtain"), ["curtain"]);
});

test("help is given only while the game goes on, and trouble is always told", () => {
  assert.deepEqual(shown("lesson", "advice", "ask"), ["ask", "advice"]);
  assert.deepEqual(shown("lesson", "advice", "paused"), ["paused"]);
  assert.deepEqual(shown("lesson", "refusal", "paused"), ["paused", "refusal"]);
  assert.deepEqual(shown("refusal", "offline"), ["offline"]);
});

test("a round's report gives way to help and to a question, and stays beside the result", () => {
  assert.deepEqual(shown("report", "lesson"), ["lesson"]);
  assert.deepEqual(shown("report", "answers"), ["answers"]);
  assert.deepEqual(shown("report", "ending"), ["ending", "report"]);
});
