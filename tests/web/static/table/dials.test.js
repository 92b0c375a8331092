import assert from "node:assert/strict";
import { test } from "node:test";
import { readDials } from "../../../../src/stolek/web/static/table/dials.js";

const texts = (left, running, elapsed) => readDials({ left, running }, elapsed).map(({ text }) => text);

test("a dial shows minutes and seconds, and a second that has begun still counts", () => {
  assert.deepEqual(texts([5_400_000, 65_000, 59_001, 1, 0], null, 0), [
    "90:00",
    "1:05",
    "1:00",
    "0:01",
    "0:00",
  ]);
});

test("only the running clock counts down, and no further than zero", () => {
  assert.deepEqual(texts([60_000, 60_000], 0, 2500), ["0:58", "1:00"]);
  assert.deepEqual(texts([60_000, 60_000], 1, 99_000), ["1:00", "0:00"]);
  assert.deepEqual(texts([60_000, 60_000], null, 2500), ["1:00", "1:00"]);
});

test("time is low under twenty seconds", () => {
  assert.deepEqual(
    readDials({ left: [20_000, 20_000], running: 1 }, 1).map(({ low }) => low),
    [false, true],
  );
});
