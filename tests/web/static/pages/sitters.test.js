import assert from "node:assert/strict";
import { test } from "node:test";
import * as sitters from "../../../../src/stolek/web/static/pages/sitters.js";

const AJA = { id: "a", name: "Ája", face: "cat", child: true, sitter: "here" };
const DEDA = { id: "d", name: "Děda", face: "bear", child: false, sitter: "phone" };
const FOX = { id: "f", name: "", face: "fox", child: false, sitter: "here" };
const PEOPLE = [AJA, DEDA, FOX];

const row = (sitter, face, more = {}) => ({
  sitter,
  face,
  name: "",
  child: false,
  person: "",
  renamed: false,
  ...more,
});
const rowOf = ({ id, name, face, child, sitter }) =>
  row(sitter, face, { name, child, person: id, renamed: !name });
const brief = (rows) => rows.map(({ sitter, face, name }) => `${sitter} ${face} ${name}`.trim());

test("a typed name means whoever has it, whatever its case and spaces", () => {
  assert.equal(sitters.personOf(row("here", "dog", { name: " áJA ", person: "d" }), PEOPLE), AJA);
  assert.equal(sitters.personOf(row("here", "dog"), PEOPLE), undefined);
  assert.equal(sitters.personOf(row("easy", "dog", { name: "Ája" }), PEOPLE), undefined);
  assert.equal(sitters.personOf(rowOf(FOX), PEOPLE), FOX);
});

test("a new name is somebody new, unless the row says that it is the same person", () => {
  const typed = { ...rowOf(AJA), name: "Anička" };
  assert.equal(sitters.personOf(typed, PEOPLE), undefined);
  assert.equal(sitters.personOf({ ...typed, renamed: true }, PEOPLE), AJA);
  assert.equal(sitters.perhapsRenamed(typed, PEOPLE), AJA);
  assert.equal(sitters.perhapsRenamed(rowOf(AJA), PEOPLE), undefined);
  assert.equal(sitters.perhapsRenamed({ ...typed, name: "Děda" }, PEOPLE), undefined);
});

test("a tapped person takes an unnamed row, then an empty one, then a bot's, then the last", () => {
  const first = sitters.seated([row("here", "fox"), row("easy", "bear"), row("nobody", "frog")], AJA);
  assert.deepEqual(first[0], rowOf(AJA));
  const second = sitters.seated(first, DEDA);
  assert.deepEqual(brief(second), ["here cat Ája", "easy frog", "phone bear Děda"]);
  assert.deepEqual(brief(sitters.seated(second, FOX)), ["here cat Ája", "here fox", "phone bear Děda"]);
  assert.deepEqual(brief(sitters.seated([rowOf(AJA), rowOf(FOX)], DEDA)), [
    "here cat Ája",
    "phone bear Děda",
  ]);
});

test("a tapped person takes no face from another of the family", () => {
  const rows = sitters.seated([rowOf(AJA), row("nobody", "frog")], { ...DEDA, face: "cat" });
  assert.deepEqual(brief(rows), ["here cat Ája", "phone frog Děda"]);
});

test("when somebody leaves, the others move up, and a bot makes up the number", () => {
  const rows = [rowOf(AJA), rowOf(DEDA), row("nobody", "frog")];
  assert.deepEqual(brief(sitters.unseated(rows, 0, 2)), ["phone bear Děda", "medium cat", "nobody frog"]);
  assert.deepEqual(brief(sitters.unseated(rows, 0, 1)), ["phone bear Děda", "nobody cat", "nobody frog"]);
});

test("faces are swapped, rows are moved, and a bot keeps nothing of a person", () => {
  const rows = [rowOf(AJA), rowOf(DEDA)];
  assert.deepEqual(brief(sitters.withFace(rows, 0, "bear")), ["here bear Ája", "phone cat Děda"]);
  assert.deepEqual(sitters.movedUp(rows, 1), [rowOf(DEDA), rowOf(AJA)]);
  assert.deepEqual(sitters.withSitter(rowOf(AJA), "easy"), row("easy", "cat"));
  assert.deepEqual(sitters.withSitter(rowOf(AJA), "phone"), { ...rowOf(AJA), sitter: "phone" });
});

test("a new name is proposed as the same person's only while nothing else says otherwise", () => {
  const likely = (person, changes, goesOn) =>
    sitters.isLikelyRenamed({ ...rowOf(person), name: "Nová", ...changes }, PEOPLE, goesOn);
  assert.deepEqual(
    [likely(FOX, {}, false), likely(FOX, { face: "dog" }, false), likely(FOX, { sitter: "phone" }, true)],
    [true, false, false],
  );
  assert.deepEqual(
    [likely(DEDA, {}, true), likely(DEDA, {}, false), likely(AJA, {}, true)],
    [true, false, false],
  );
});

test("whoever was tapped starts, or else a small child, or else the first", () => {
  const rows = [row("here", "fox"), row("easy", "dog", { child: true }), rowOf(AJA), row("nobody", "lion")];
  const tapped = (place) => rows.map((each, number) => ({ ...each, starts: number === place }));
  assert.equal(sitters.starter(rows.slice(0, 2)), 0);
  assert.equal(sitters.starter(rows), 2);
  assert.equal(sitters.starter(tapped(1)), 1);
  assert.equal(sitters.starter(tapped(3)), 2);
  assert.equal(sitters.starter(sitters.movedUp(tapped(1), 1)), 0);
  assert.equal(sitters.starter(sitters.unseated(tapped(0), 0, 3)), 1);
  assert.deepEqual(brief(sitters.round(rows, 2)), ["here cat Ája", "here fox", "easy dog"]);
});

test("the opponent to propose is the one that the person met last, or a small child's first", () => {
  const people = [{ ...AJA, opponent: "level-4" }, DEDA];
  const against = (first) => sitters.opponentFor([row("level-3", "dog"), first], people, "level-1");
  assert.equal(against(rowOf(AJA)), "level-4");
  assert.equal(against(row("here", "fox", { child: true })), "level-1");
  assert.equal(against(rowOf(DEDA)), undefined);
});

test("an opponent takes only the computer's seat", () => {
  const seated = (...rows) => sitters.withOpponent(rows, "level-2").map((each) => each.sitter);
  assert.deepEqual(seated(row("easy", "dog"), rowOf(AJA)), ["level-2", "here"]);
  assert.deepEqual(seated(rowOf(AJA), rowOf(DEDA)), ["here", "phone"]);
});
