// Conveniences for the form that lays a table. It also works without them.

import { find } from "../dom.js";

/** @typedef {HTMLInputElement | HTMLSelectElement} Field */

const form = /** @type {HTMLFormElement} */ (find("form.sheet"));
const rows = [...form.querySelectorAll(".sitter")];

/**
 * @param {Element} row
 * @param {string} name
 * @returns {HTMLSelectElement}
 */
const field = (row, name) => find(`[name^="${name}-"]`, row);

/** @type {(row: Element) => HTMLInputElement} */
const child = (row) => find(".child input", row);

/** Shows each row's face, and one empty row at most. */
function tidy() {
  let empty = false;
  for (const row of rows) {
    const [face] = field(row, "face").selectedOptions;
    find("img", row).setAttribute("src", face?.dataset.picture ?? "");
    field(row, "name").setAttribute("placeholder", face?.text ?? "");
    const nobody = field(row, "sitter").value === "nobody";
    row.classList.toggle("nobody", nobody);
    row.toggleAttribute("hidden", nobody && empty);
    empty ||= nobody;
  }
}

/**
 * @param {Field} one
 * @param {Field} other
 */
function swap(one, other) {
  [one.value, other.value] = [other.value, one.value];
}

/** @param {Record<string, string>} values By field name; boxes that share a name are listed with commas. */
function fillIn(values) {
  for (const input of /** @type {NodeListOf<HTMLInputElement>} */ (
    form.querySelectorAll("[name^=option-]")
  )) {
    const value = values[input.name];
    if (value === undefined) continue;
    if (input.type === "checkbox") input.checked = value.split(",").includes(input.value);
    else input.value = value;
  }
}

rows.forEach((row, number) => {
  const face = field(row, "face");
  let before = face.value;
  face.addEventListener("focus", () => {
    before = face.value;
  });
  face.addEventListener("change", () => {
    const twin = rows.map((other) => field(other, "face")).find((f) => f !== face && f.value === face.value);
    if (twin) twin.value = before;
    before = face.value;
  });
  row.querySelector(".earlier")?.addEventListener("click", () => {
    const above = rows[number - 1] ?? row;
    for (const name of ["face", "name", "sitter"]) swap(field(row, name), field(above, name));
    const [mine, theirs] = [child(row), child(above)];
    [mine.checked, theirs.checked] = [theirs.checked, mine.checked];
    tidy();
  });
});

/** @type {HTMLSelectElement | null} */
const preset = form.querySelector("[data-presets]");
preset?.addEventListener("change", () =>
  fillIn(JSON.parse(preset.dataset.presets ?? "{}")[preset.value] ?? {}),
);
form.addEventListener("input", ({ target }) => {
  if (preset && target instanceof Element && target.matches("[name^=option-]")) preset.value = "";
});

/** What the game proposes for people apart, and for people in one room. @type {Record<string, string>[]} */
const [apart = {}, together = {}] = JSON.parse(form.dataset.proposals ?? "[]");
const isOneRoom = () => rows.every((row) => ["here", "nobody"].includes(field(row, "sitter").value));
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

form.addEventListener("change", propose);
form.addEventListener("change", tidy);
addEventListener("pageshow", tidy);
