import assert from "node:assert/strict";
import { test } from "node:test";
import { Choice, sameKeys } from "../../../../src/stolek/web/static/board/choice.js";

const gesture = (path, more) => ({ seat: 0, moves: [path.join("-")], path, ...more });
const [STEP, JUMPS, OTHER] = [gesture(["a1", "a2"]), gesture(["a1", "c3", "e5"]), gesture(["b1", "b2"])];
const KEEP_ONE = gesture(["cup"], { picks: ["die0"] });
const KEEP_BOTH = gesture(["cup"], { picks: ["die0", "die1"] });
const WRITE = gesture(["box"], { regardless: true });

function after(gestures, ...taps) {
  const choice = new Choice();
  choice.offer(gestures);
  for (const key of taps) choice.tap(key);
  return choice;
}

test("keys are the same in any order, but not if one is missing", () => {
  assert.ok(sameKeys(["a", "b"], ["b", "a"]));
  assert.ok(!sameKeys(["a"], ["a", "b"]));
  assert.ok(!sameKeys(["a", "c"], ["a", "b"]));
});

test("a path is tapped key by key, and only its end makes the move", () => {
  const choice = after([STEP, JUMPS, OTHER]);
  assert.deepEqual(choice.next, new Set(["a1", "b1"]));
  assert.deepEqual(choice.tap("a1"), {});
  assert.deepEqual(choice.next, new Set(["a2", "c3"]));
  assert.deepEqual(choice.tap("c3"), {});
  assert.deepEqual(choice.tap("e5"), { gesture: JUMPS });
});

test("tapping another piece changes to it", () => {
  const choice = after([STEP, OTHER], "a1");
  assert.deepEqual(choice.tap("b1"), {});
  assert.deepEqual(choice.path, ["b1"]);
});

test("tapping the path again puts the piece down without a complaint", () => {
  const choice = after([JUMPS], "a1", "c3");
  assert.deepEqual(choice.tap("a1"), {});
  assert.deepEqual(choice.path, []);
});

test("a tap that leads nowhere gives all the taps, and puts the piece down", () => {
  const choice = after([STEP], "a1");
  assert.deepEqual(choice.tap("h8"), { stuck: ["a1", "h8"] });
  assert.deepEqual(choice.path, []);
});

test("picks are made in any order, and put back by a second tap", () => {
  const dice = [KEEP_ONE, KEEP_BOTH];
  assert.equal(after(dice, "die1", "die0").tap("cup").gesture, KEEP_BOTH);
  assert.equal(after(dice, "die1", "die0", "die1").tap("cup").gesture, KEEP_ONE);
});

test("picks that fit no gesture are stuck, and stay picked", () => {
  const choice = after([KEEP_ONE, KEEP_BOTH], "die1");
  assert.deepEqual(choice.tap("cup"), { stuck: ["die1", "cup"] });
  assert.deepEqual(choice.picks, ["die1"]);
});

test("a gesture may be made regardless of the picks", () => {
  assert.equal(after([KEEP_ONE, WRITE], "die0").tap("box").gesture, WRITE);
});

test("nothing is picked once the path has begun", () => {
  const swap = gesture(["hand", "pile"], { picks: ["card"] });
  assert.deepEqual(after([swap], "card").pickable, new Set(["card"]));
  assert.deepEqual(after([swap], "card", "hand").pickable, new Set());
});

test("a new offer keeps what can still lead to a move, and drops the rest", () => {
  for (const [gestures, key] of [
    [[STEP], "a1"],
    [[KEEP_ONE], "die0"],
  ]) {
    const choice = after(gestures, key);
    choice.offer([...gestures, OTHER]);
    assert.deepEqual(choice.chosen, [key]);
    choice.offer([OTHER]);
    assert.deepEqual(choice.chosen, []);
  }
});
