// The lobby's fields for a game's options, and the name of the preset that they make.

import { find, write } from "../dom.js";

/** @typedef {Record<string, string>} Values By field name; boxes that share a name are listed with commas. */

const inputs = /** @type {HTMLInputElement[]} */ ([...document.querySelectorAll("[name^=option-]")]);
/** @type {HTMLSelectElement | null} */
const preset = document.querySelector("[data-presets]");
/** @type {Record<string, Values>} */
export const presets = JSON.parse(preset?.dataset.presets ?? "{}");

/** @returns {Values} */
export function chosen() {
  const sent = inputs.filter((input) => input.type !== "checkbox" || input.checked);
  const valuesOf = (/** @type {string} */ name) =>
    sent.flatMap((each) => (each.name === name ? each.value : []));
  return Object.fromEntries(inputs.map(({ name }) => [name, valuesOf(name).join()]));
}

/** @param {Values} values */
export function fillIn(values) {
  for (const input of inputs) {
    const value = values[input.name];
    if (value === undefined) continue;
    if (input.type === "checkbox") input.checked = value.split(",").includes(input.value);
    else input.value = value;
  }
}

/** Spaces, leading zeros and the order of a list mean nothing. */
const meaning = (typed = "") =>
  typed
    .replace(/\s*-\s*/g, "-")
    .replace(/\b0+\B/g, "")
    .split(/[\s,;]+/)
    .filter(Boolean)
    .sort()
    .join();

/** @type {(wanted: Values, typed: Values) => boolean} */
export const fits = (wanted, typed) =>
  Object.entries(wanted).every(([field, value]) => meaning(value) === meaning(typed[field]));

/** A family's own rules have no name. @type {(typed: Values) => string} */
export const presetOf = (typed) =>
  Object.keys(presets).find((name) => fits(presets[name] ?? {}, typed)) ?? "";

/** @type {(name: string) => string} */
export const labelOf = (name) => [...(preset?.options ?? [])].find(({ value }) => value === name)?.text ?? "";

export function namePreset() {
  if (!preset) return;
  preset.value = presetOf(chosen());
  write(find("#preset-name"), labelOf(preset.value));
}

// Before the form hears of it, and names the preset by the fields.
for (const event of ["input", "change"]) {
  preset?.addEventListener(event, () => fillIn(presets[preset.value] ?? {}));
}
