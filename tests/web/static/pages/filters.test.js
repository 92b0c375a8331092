import assert from "node:assert/strict";
import { test } from "node:test";
import { fits, shortening } from "../../../../src/stolek/web/static/pages/filters.js";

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

test("a long game fits if its quick one does for so many players, and is shortened only if it must be", () => {
  const fields = { "option-pieces": "2" };
  const paces = { quick: { 2: 5, 3: 9, 4: 14 }, full: { 2: 35, 3: 60, 4: 115 }, fields };
  const long = { ...GAME, paces: JSON.stringify(paces) };
  const within10 = ["", "2", "3", "4"].filter((players) => fits(long, { players, minutes: "10" }));
  assert.deepEqual(within10, ["", "2", "3"]);
  assert.deepEqual(shortening(long, { players: "3", minutes: "45" }), fields);
  assert.deepEqual(shortening(long, { players: "2", minutes: "45" }), {});
  assert.deepEqual(shortening(long, BLANK), {});
  assert.deepEqual(shortening(GAME, { minutes: "5" }), {});
});

test("all that is asked must hold", () => {
  assert.ok(!fits(GAME, { name: "horses", players: "3", age: "4", minutes: "60" }));
});
