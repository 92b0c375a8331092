// The move list, and stepping through it.

import { attribute, button, find } from "../dom.js";
import { labelOf, stepAfterKey, withEntries } from "./moves.js";

/** @import {Frame} from "../protocol.js" */
/** @import {Line} from "./moves.js" */

export class History {
  #list = find("#moves");
  /** @type {Line[]} */
  #lines = [];
  #step = 0;
  #last = 0;
  #hasOpened = false;

  /** @param {(step: number) => void} look */
  constructor(look) {
    this.look = look;
    const go = (/** @type {string} */ key) => {
      const step = stepAfterKey(key, this.#step, this.#last);
      if (step === undefined) return;
      this.#step = step;
      look(step);
    };
    for (const arrow of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-goes]"))) {
      arrow.addEventListener("click", () => go(arrow.dataset.goes ?? ""));
    }
    addEventListener("keydown", (event) => {
      if (!event.altKey && !find("#history").hidden && !document.querySelector("dialog[open]")) go(event.key);
    });
    // On an upright screen the list takes the narration's place, so it is opened on request.
    find("#open-history").addEventListener("click", () => {
      if (this.#open()) this.#reveal();
      else go("End");
    });
  }

  /** @param {Frame} frame */
  show({ history, review, step, seats }) {
    find("#history").hidden = find("#open-history").hidden = !history;
    if (!history) return;
    this.#list.style.setProperty("--seats", String(seats.length));
    const moves = () => [...this.#list.querySelectorAll("button")];
    const lines = withEntries(this.#lines, history, step);
    const kept = lines.length - history.length;
    for (const dropped of moves().slice(kept)) dropped.remove();
    for (const line of lines.slice(kept)) this.#append(line);
    this.#lines = lines;
    this.#last = step;
    this.#step = review ?? step;
    for (const move of moves()) attribute(move, "aria-current", Number(move.value) === this.#step && "step");
    const playOn = /** @type {HTMLAnchorElement} */ (find("#play-on"));
    playOn.hidden = review === undefined;
    playOn.search = `?from=${location.pathname.split("/").at(-1)}&step=${this.#step}`;
    if (review !== undefined && !this.#hasOpened) this.#open(true);
    this.#reveal();
  }

  /** @param {Line} line */
  #append(line) {
    const move = button(labelOf(line), () => this.look(line.step));
    move.value = String(line.step);
    move.classList.toggle("opens-round", line.opensRound);
    this.#list.append(move);
  }

  /** @param {boolean} [open] */
  #open(open) {
    this.#hasOpened = true;
    const opened = find("#table").classList.toggle("with-history", open);
    find("#open-history").ariaPressed = String(opened);
    return opened;
  }

  #reveal() {
    const current =
      this.#list.querySelector("[aria-current]") ?? (this.#step ? null : this.#list.firstElementChild);
    current?.scrollIntoView({ block: "nearest", inline: "center" });
  }
}
