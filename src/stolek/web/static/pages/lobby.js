// Conveniences for the form that lays a table. It also works without them.

import "./keeping.js";
import { attribute, find, sendOnce, stamp, write } from "../dom.js";
import { chosen, fillIn, namePreset } from "./house-rules.js";
import { Opponents } from "./opponents.js";
import { Pace } from "./pace.js";
import * as sitters from "./sitters.js";

/** @import {Person, Row} from "./sitters.js" */

const form = /** @type {HTMLFormElement} */ (find("form.sheet"));
const lines = [...form.querySelectorAll(".sitter")];
const chips = /** @type {HTMLButtonElement[]} */ ([...form.querySelectorAll(".people button")]);
/** @type {Person[]} */
const people = JSON.parse(form.dataset.people ?? "[]");
/** @type {HTMLElement | null} */
const teams = form.querySelector(".teams");
/** @type {HTMLInputElement} */
const lots = find("[name=lots]");
const starters = /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll("[name=starts]")]);
/** @type {HTMLInputElement | null} */
const position = form.querySelector("[name=position]");
/** By seat: the players of the file that the game goes on from. @type {string[]} */
const fileNames = JSON.parse(form.dataset.names ?? "[]");
const goesOn = new URLSearchParams(location.search).has("after");
/** @type {HTMLElement | null} */
const odds = form.querySelector("#odds");
/** @type {HTMLElement | null} */
const opponentRow = form.querySelector(".opponents");
const opponents =
  opponentRow && new Opponents(opponentRow, (level) => show(sitters.withOpponent(rows, level)));

/** @type {(line: Element, name: string) => HTMLInputElement} */
const field = (line, name) => find(`[name^="${name}-"]`, line);

/** @type {Row[]} */
let rows = [];

/** @type {() => Row[]} */
const read = () =>
  lines.map((line, place) => ({
    ...rows[place],
    sitter: field(line, "sitter").value,
    face: field(line, "face").value,
    name: field(line, "name").value,
    person: field(line, "person").value,
    child: field(line, "child").checked,
    renamed: field(line, "renamed").checked,
  }));

/** @type {(line: Element, face: string) => HTMLOptionElement} */
const faceOption = (line, face) => find(`[name^="face-"] [value="${face}"]`, line);

/** @param {Row[]} changed */
function show(changed) {
  rows = changed;
  const firstEmpty = rows.findIndex((row) => row.sitter === "nobody");
  const playing = sitters.round(rows, 0);
  for (const [place, row] of rows.entries()) {
    const line = /** @type {HTMLElement} */ (lines[place]);
    for (const name of /** @type {const} */ (["sitter", "face", "name", "person"])) {
      if (field(line, name).value !== row[name]) field(line, name).value = row[name];
    }
    for (const name of /** @type {const} */ (["child", "renamed"])) field(line, name).checked = row[name];
    const [opponent, face] = [opponents?.in(row), faceOption(line, row.face)];
    find("img", line).setAttribute("src", (opponent ?? face.dataset).picture ?? "");
    field(line, "name").placeholder = opponent?.name || fileNames[playing.indexOf(row)] || face.text;
    if (opponent) field(line, "name").value = "";
    field(line, "name").disabled = Boolean(opponent);
    line.classList.toggle("is-opponent", Boolean(opponent));
    line.classList.toggle("nobody", row.sitter === "nobody");
    line.hidden = row.sitter === "nobody" && place > firstEmpty;
    const before = sitters.perhapsRenamed(row, people);
    const label = find(".renamed span", line);
    find(".renamed", line).hidden = !before;
    const name = before ? before.name || faceOption(line, before.face).text : "";
    write(label, label.dataset.text?.split("{name}").join(name) ?? "");
  }
  for (const chip of chips) chip.setAttribute("aria-pressed", String(placeOf(chip.value) >= 0));
  opponents?.show(rows);
  if (odds) odds.hidden = !sitters.hasOneChild(rows);
  if (teams) showTeams(teams);
  if (starters.length) showStarter();
}

/** @type {(changed: Row[]) => void} */
const showProposing = (changed) => show(opponents?.proposed(changed, people) ?? changed);

/**
 * @param {Element} shown
 * @param {Element} line
 */
function portray(shown, line) {
  const name = field(line, "name");
  attribute(find("img", shown), "src", find("img", line).getAttribute("src") ?? "");
  write(find("bdi", shown), name.value.trim() || name.placeholder);
}

const isFromPosition = () => Boolean(position?.value.trim());

function showStarter() {
  find(".starter").hidden = sitters.round(rows, 0).length < 2;
  find("#by-age").hidden = isFromPosition();
  find("#by-position").hidden = !isFromPosition() || lots.checked;
  for (const [place, radio] of starters.entries()) {
    const label = /** @type {HTMLElement} */ (radio.parentElement);
    label.hidden = isFromPosition() || rows[place]?.sitter === "nobody";
    radio.checked = !lots.checked && place === sitters.starter(rows);
    portray(label, /** @type {Element} */ (lines[place]));
  }
}

/** @param {number} place */
function letStart(place) {
  show(rows.map((row, each) => ({ ...row, starts: each === place })));
}

/** @param {HTMLElement} list */
function showTeams(list) {
  list.hidden = find("#teams-by-order").hidden = lots.checked;
  find("#teams-by-lot").hidden = !lots.checked;
  const teamOf = lots.checked ? [] : sitters.teamsOf(rows, JSON.parse(list.dataset.teams ?? "[]"));
  const members = lines.map((line, place) => {
    const [member, team] = [stamp("team-member"), teamOf[place]];
    attribute(find(".face", line), "data-team", team !== undefined && String(team + 1));
    portray(member, line);
    return member;
  });
  for (const [team, shown] of [...list.querySelectorAll(".players")].entries()) {
    const own = members.filter((_member, place) => teamOf[place] === team);
    // A screen reader tells of a team only when it has changed.
    const isSame =
      own.length === shown.children.length &&
      own.every((each, place) => each.isEqualNode(shown.children.item(place)));
    if (!isSame) shown.replaceChildren(...own);
  }
}

/** @param {string} id */
function placeOf(id) {
  return rows.findIndex((row) => sitters.personOf(row, people)?.id === id);
}

/**
 * @param {number} place
 * @param {HTMLInputElement} changed
 */
function afterChange(place, { name, value }) {
  if (name.startsWith("face-")) return sitters.withFace(rows, place, value);
  const typed = read().map((row, each) => (each === place ? sitters.withSitter(row, row.sitter) : row));
  const row = typed[place];
  const person = row && name.startsWith("name-") ? sitters.personOf(row, people) : undefined;
  return person && person.id !== row?.person ? sitters.withPerson(typed, place, person) : typed;
}

/**
 * @param {Row[]} changed
 * @param {number} place
 */
function withGuess(changed, place) {
  if (lines[place]?.hasAttribute("data-decided")) return changed;
  const guess = (/** @type {Row} */ row) => ({
    ...row,
    renamed: sitters.isLikelyRenamed(row, people, goesOn),
  });
  return changed.map((row, each) => (each === place ? guess(row) : row));
}

for (const [place, line] of lines.entries()) {
  line.addEventListener("change", ({ target }) => {
    if (target === field(line, "renamed")) line.toggleAttribute("data-decided", true);
    if (target === field(line, "sitter") && sitters.botPlace(read()) === place) opponents?.keep();
    showProposing(withGuess(afterChange(place, /** @type {HTMLInputElement} */ (target)), place));
  });
  field(line, "name").addEventListener("input", () => show(withGuess(read(), place)));
  line.querySelector(".earlier")?.addEventListener("click", () => {
    show(sitters.movedUp(rows, place));
    follow();
  });
}

for (const each of [lots, position]) each?.addEventListener("input", () => show(rows));

for (const [place, radio] of starters.entries()) {
  radio.addEventListener("click", () => {
    lots.checked = false;
    letStart(place);
    follow();
  });
}

for (const chip of chips) {
  chip.addEventListener("click", () => {
    const place = placeOf(chip.value);
    const person = people.find((each) => each.id === chip.value);
    if (place >= 0) showProposing(sitters.unseated(rows, place, Number(form.dataset.fewest)));
    else if (person) showProposing(sitters.seated(rows, person));
    follow();
  });
}

/** What the game proposes for people apart, and for people in one room. @type {Record<string, string>[]} */
const [apart = {}, together = {}] = JSON.parse(form.dataset.proposals ?? "[]");
const isOneRoom = () => rows.every((row) => ["here", "nobody"].includes(row.sitter));
let oneRoom = isOneRoom();

function propose() {
  const wasOneRoom = oneRoom;
  oneRoom = isOneRoom();
  if (oneRoom === wasOneRoom) return;
  const differing = Object.entries(oneRoom ? together : apart).filter(
    ([name]) => apart[name] !== together[name],
  );
  fillIn(Object.fromEntries(differing));
}

/** @type {HTMLAnchorElement} */
const rulesLink = find(".go a");

function linkToRules() {
  const playing = sitters.round(rows, starters.length ? sitters.starter(rows) : 0);
  const children = playing.flatMap((row, seat) => (row.child && sitters.isHuman(row) ? seat : [])).join();
  const query = new URLSearchParams(rulesLink.search);
  // A game that goes on from a move keeps the rules that it had.
  if (query.has("from")) return;
  for (const [name, value] of Object.entries({ players: playing.length, children, ...chosen() })) {
    query.set(name, String(value));
  }
  // A switch of language comes back to no address with a plus sign.
  rulesLink.search = String(query).replace(/\+/g, "%20");
}

/** @type {HTMLElement | null} */
const paceCards = form.querySelector(".pace");
const pace = paceCards && new Pace(paceCards, () => read().some((row) => row.child && sitters.isHuman(row)));

/** Brings all that depends on the fields up to date. */
function follow() {
  propose();
  pace?.propose();
  pace?.show(sitters.round(rows, 0).length);
  namePreset();
  linkToRules();
  for (const promise of /** @type {NodeListOf<HTMLElement>} */ (form.querySelectorAll("[data-field]"))) {
    const { value } = /** @type {HTMLSelectElement} */ (find(`[name=${promise.dataset.field}]`));
    promise.hidden = !promise.dataset.values?.split(" ").includes(value);
  }
}

for (const event of ["input", "change"]) form.addEventListener(event, follow);

sendOnce(form);

function readAfresh() {
  const ticked = starters.findIndex((radio) => radio.checked);
  rows = read();
  // A starter who would not be proposed has been tapped, before a reload or a refusal.
  if (ticked < 0 || ticked === sitters.starter(rows)) show(rows);
  else letStart(ticked);
  oneRoom = isOneRoom();
  follow();
}

readAfresh();
// On a slow link, a name may be typed before this script has come.
const typing = lines.findIndex((line) => field(line, "name") === document.activeElement);
if (typing >= 0) show(withGuess(rows, typing));
// Going back, a browser fills the fields in again by itself, and Chromium only after this event.
addEventListener("pageshow", () => {
  readAfresh();
  setTimeout(readAfresh);
});
