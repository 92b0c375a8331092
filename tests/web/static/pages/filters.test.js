import assert from "node:assert/strict";
import { test } from "node:test";
import { fits } from "../../../../src/stolek/web/static/pages/filters.js";

const GAME = { names: "Člověče, nezlob se Little Horses", fewest: "2", most: "4", age: "5", minutes: "30" };
const BLANK = { name: "", players: "", age: "", minutes: "" };
const fitting = (field, values) => values.filter((value) => fits(GAME, { ...BLANK, [field]: value }));

test("a blank form asks for nothing", () => {
  assert.ok(fits(GAME, BLANK));
});

test("every word must be in the names, whatever its accents, case and order", () => {
  const found = ["clovece", "ČLOVĚ", " horses  little ", "nézlob"];
  assert.deepEqual(fitting("name", [...found, "little goose"]), found);
});

test("the players must be within the game's range", () => {
  assert.deepEqual(fitting("players", ["1", "2", "4", "5"]), ["2", "4"]);
});

test("a child must be old enough, and the time long enough", () => {
  assert.deepEqual(fitting("age", ["4", "5", "12"]), ["5", "12"]);
  assert.deepEqual(fitting("minutes", ["15", "30", "60"]), ["30", "60"]);
});

test("all that is asked must hold", () => {
  assert.ok(!fits(GAME, { name: "horses", players: "3", age: "4", minutes: "60" }));
});
