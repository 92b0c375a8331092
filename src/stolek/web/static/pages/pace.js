// The cards for a quick or a full game. They only show and set the house rules' own fields.

import { find, write } from "../dom.js";
import { chosen, fillIn, fits, labelOf, presetOf, presets } from "./house-rules.js";

/** @import {Values} from "./house-rules.js" */

const QUICK = "quick";

export class Pace {
  #cards;
  #full;
  /** What is proposed without a small child. @type {Values} */
  #usual;
  /** The latest house rules that were neither game, so that there is a way back to them. @type {Values=} */
  #other;
  /** @type {HTMLInputElement} */
  #isChosen;
  #hasChild;

  /**
   * @param {HTMLElement} cards
   * @param {() => boolean} hasChild
   */
  constructor(cards, hasChild) {
    this.#cards = cards;
    this.#hasChild = hasChild;
    this.#full = cards.dataset.full ?? "";
    this.#usual = JSON.parse(cards.dataset.usual ?? "{}");
    this.#isChosen = find("[name=rules-chosen]", cards);
    this.#noteOther(this.#usual);
    for (const [card, preset] of Object.entries({ quick: QUICK, full: this.#full, other: "" })) {
      this.#radio(card).addEventListener("click", () => {
        this.#isChosen.checked = true;
        fillIn(presets[preset] ?? this.#other ?? {});
      });
    }
    // A browser that fills the fields in again sends these too, and that is nobody's choice.
    for (const event of ["input", "change"]) {
      find(".sheet details").addEventListener(event, () => {
        if (!fits(this.#proposal(), chosen())) this.#isChosen.checked = true;
      });
    }
  }

  propose() {
    if (!this.#isChosen.checked) fillIn(this.#proposal());
  }

  /** @param {number} players */
  show(players) {
    const preset = presetOf(chosen());
    this.#noteOther(chosen());
    const shown = { quick: QUICK, full: this.#full, other: this.#other && presetOf(this.#other) };
    for (const [card, name] of Object.entries(shown)) {
      const label = /** @type {HTMLElement} */ (this.#radio(card).parentElement);
      label.hidden = name === undefined;
      this.#radio(card).checked = name === preset;
      write(
        find("span", label),
        this.#cards.querySelector(`[value="${name} ${players}"]`)?.textContent ?? "",
      );
      if (card === "other") write(find("small", label), labelOf(name ?? ""));
    }
    this.#cards.classList.toggle("three", Boolean(this.#other));
  }

  #proposal() {
    return (this.#hasChild() && presets[QUICK]) || this.#usual;
  }

  /** @param {Values} values */
  #noteOther(values) {
    if (![QUICK, this.#full].includes(presetOf(values))) this.#other = values;
  }

  /**
   * @param {string} card
   * @returns {HTMLInputElement}
   */
  #radio(card) {
    return find(`[name=pace][value=${card}]`, this.#cards);
  }
}
