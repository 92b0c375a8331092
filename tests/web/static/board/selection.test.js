import assert from "node:assert/strict";
import { test } from "node:test";
import { Selection } from "../../../../src/stolek/web/static/board/selection.js";

const node = (key, more) => ({ key, at: [0, 0], area: [9, 9, 0], label: key, ...more });
const STEP = { seat: 0, moves: ["a1-a2"], path: ["a1", "a2"] };
const KEEP = { seat: 0, moves: ["keep"], picks: ["die"], path: ["cup"] };
const [FRESH, AGAIN] = [
  { fresh: true, awaiting: false },
  { fresh: false, awaiting: false },
];

function offered(gestures, how) {
  const selection = new Selection();
  selection.offer(gestures, { ...FRESH, ...how });
  return selection;
}

function classesOf(selection, key, more) {
  const { classes } = selection.marker()(node(key, more));
  return Object.keys(classes).filter((name) => classes[name]);
}

test("a piece can be tapped, and then its targets", () => {
  const selection = offered([STEP]);
  assert.deepEqual([classesOf(selection, "a1"), classesOf(selection, "a2")], [["can"], []]);
  selection.tap(node("a1"));
  assert.deepEqual([classesOf(selection, "a1"), classesOf(selection, "a2")], [["chosen"], ["can", "target"]]);
  assert.deepEqual(selection.tap(node("a2")), { gesture: STEP });
});

test("a node that stands for another is tapped as that one, which alone shows as chosen", () => {
  const selection = offered([STEP]);
  assert.deepEqual(classesOf(selection, "pawn", { stands_for: "a1" }), ["can"]);
  selection.tap(node("pawn", { stands_for: "a1" }));
  assert.deepEqual(classesOf(selection, "pawn", { stands_for: "a1" }), []);
  assert.deepEqual(classesOf(selection, "a1"), ["chosen"]);
});

test("a screen reader is told what is a button, and what is pressed", () => {
  const selection = offered([KEEP], { picked: ["die"] });
  const told = (key, more) => Object.values(selection.marker()(node(key, more)).attributes).filter(Boolean);
  assert.deepEqual(told("die"), ["button", "0", "true"]);
  assert.deepEqual(told("cup"), ["button", "0"]);
  assert.deepEqual(told("sheet"), ["img", "-1"]);
  assert.deepEqual(told("die", { label: undefined }), []);
  selection.tap(node("die"));
  assert.deepEqual(told("die"), ["button", "0", "false"]);
});

test("a preview shows for exactly its choice, and stays while the move is on the way", () => {
  const selection = offered([KEEP]);
  const preview = () => classesOf(selection, "sum", { when: ["die"] });
  assert.deepEqual(preview(), ["hidden"]);
  selection.tap(node("die"));
  assert.deepEqual(preview(), []);
  selection.send(KEEP);
  assert.deepEqual(preview(), []);
  assert.deepEqual(classesOf(selection, "sum", { when: [] }), ["hidden"]);
});

test("a sent move stays chosen and takes no taps until it is answered", () => {
  const selection = offered([STEP]);
  selection.send(STEP);
  selection.offer([], { ...AGAIN, awaiting: true });
  assert.deepEqual(classesOf(selection, "a2"), ["chosen"]);
  assert.equal(selection.tap(node("a1")), undefined);
  selection.offer([STEP], AGAIN);
  assert.deepEqual(classesOf(selection, "a2"), []);
});

test("a tap with no move to make is stuck, but during the beats it is ignored", () => {
  const selection = offered([]);
  assert.deepEqual(selection.tap(node("a1")), { stuck: ["a1"] });
  selection.rest();
  assert.equal(selection.tap(node("a1")), undefined);
});

test("only a fresh offer undoes the player's own picks", () => {
  const selection = offered([KEEP], { picked: ["die"] });
  selection.tap(node("die"));
  selection.offer([KEEP], { ...AGAIN, picked: ["die"] });
  assert.deepEqual(selection.choice.picks, []);
  selection.offer([KEEP], { ...FRESH, picked: ["die"] });
  assert.deepEqual(classesOf(selection, "die"), ["can", "chosen", "picked"]);
});

test("a page that the player turned to stays until the scene names another", () => {
  const selection = offered([], { page: "1" });
  const shown = () => ["1", "2", "3"].filter((page) => !classesOf(selection, "x", { pages: [page] }).length);
  assert.deepEqual(classesOf(selection, "tab", { opens: "2" }), ["can"]);
  assert.equal(selection.tap(node("tab", { opens: "2" })), undefined);
  selection.offer([], { ...FRESH, page: "1" });
  assert.deepEqual(shown(), ["2"]);
  selection.offer([], { ...FRESH, page: "3" });
  assert.deepEqual(shown(), ["3"]);
});

test("a hint lifts its piece, which a tap does not put down, and turns to its page", () => {
  const selection = offered([STEP], { page: "1" });
  selection.suggest(STEP, ["2"]);
  selection.tap(node("a1"));
  assert.deepEqual(classesOf(selection, "a2", { pages: ["2"] }), ["can", "target", "hinted"]);
  selection.suggest(undefined);
  assert.deepEqual(classesOf(selection, "a2"), ["can", "target"]);
});

test("a hint makes its picks, and leaves a path of one tap to the player", () => {
  const selection = offered([KEEP]);
  selection.suggest(KEEP);
  assert.deepEqual(selection.choice.chosen, ["die"]);
});

test("a halted game takes no tap and no key, and keeps what was picked", () => {
  const gestures = [{ ...KEEP, hotkey: "KeyQ" }];
  const selection = offered(gestures);
  selection.tap(node("die"));
  selection.offer(gestures, { ...AGAIN, halted: true });
  assert.deepEqual([selection.tap(node("cup")), selection.withHotkey("KeyQ")], [undefined, undefined]);
  assert.deepEqual(classesOf(selection, "cup"), []);
  selection.offer(gestures, AGAIN);
  assert.deepEqual(selection.tap(node("cup")), { gesture: gestures[0] });
});

test("a tap just before a move has been shown is kept, but not an old one or the second of a double tap", () => {
  const selection = offered([STEP]);
  selection.send(STEP);
  selection.rest();
  for (const [key, at] of Object.entries({ b1: 100, a2: 700, b2: 800 })) selection.tap(node(key), at);
  assert.deepEqual([selection.takeEarlyTaps(1000), selection.takeEarlyTaps(1000)], [[node("b2")], []]);
});

const MILL = { seat: 0, moves: ["a1xc3"], path: ["a1", "a1xc3"] };
const ELSEWHERE = { seat: 0, moves: ["b2"], path: ["b2"] };
const TAKE = { halfway: [{ taps: ["a1"], prompt: "Take one.", firm: true }] };

test("a firm choice outlasts a wrong tap and a double tap, and is taken back by a later tap on it", () => {
  const selection = offered([MILL, ELSEWHERE], TAKE);
  selection.tap(node("a1"), 1000);
  selection.tap(node("a1"), 1200);
  assert.deepEqual(selection.tap(node("b2"), 2000), { stuck: ["a1", "b2"] });
  assert.equal(selection.choice.halfway.prompt, "Take one.");
  selection.tap(node("a1"), 3000);
  assert.equal(selection.choice.halfway, undefined);
});

test("a hint goes as far as a last choice, which glows, and can still be put aside", () => {
  const promotion = { seat: 0, moves: ["f7f8r"], path: ["f7", "f8", "f7f8r"] };
  const selection = offered([promotion], {
    halfway: [{ taps: ["f7", "f8"], prompt: "Choose.", firm: true }],
  });
  selection.suggest(promotion);
  const offer = { stands_for: "f7f8r", when: ["f7", "f8"] };
  for (const [place, key] of ["f7", "f8"].entries()) selection.tap(node(key), 1000 * (place + 1));
  assert.deepEqual(classesOf(selection, "offer", offer), ["can", "target", "hinted"]);
  selection.tap(node("f8"), 3000);
  assert.deepEqual(selection.choice.path, []);
});

test("a hint whose square is tapped twice to be sure needs one more tap", () => {
  const twice = { seat: 0, moves: ["h8"], path: ["h8", "h8"] };
  const selection = offered([twice]);
  selection.suggest(twice);
  assert.deepEqual(selection.tap(node("h8")), { gesture: twice });
});

test("tapping the dice that a hint has picked keeps them, and a second tap lets one go", () => {
  const selection = offered([KEEP]);
  selection.suggest(KEEP);
  selection.tap(node("die"));
  assert.deepEqual(selection.choice.picks, ["die"]);
  selection.tap(node("die"));
  assert.deepEqual(selection.choice.picks, []);
});
