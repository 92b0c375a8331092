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
  /** @type {number[]} The steps that have been asked for, and not yet shown. */
  #awaited = [];

  /** @param {(step: number) => void} look */
  constructor(look) {
    this.look = (/** @type {number} */ step) => {
      this.#awaited.push(step);
      look(step);
    };
    const go = (/** @type {string} */ key) => {
      const step = stepAfterKey(key, this.#awaited.at(-1) ?? this.#step, this.#last);
      if (step !== undefined) this.look(step);
    };
    for (const arrow of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-goes]"))) {
      arrow.addEventListener("click", () => go(arrow.dataset.goes ?? ""));
    }
    addEventListener("keydown", (event) => {
      if (!event.altKey && !find("#history").hidden && !document.querySelector("dialog[open]")) go(event.key);
    });
    new ResizeObserver(() => this.#reveal()).observe(this.#list);
    // Where the list takes room from the board, it is opened on request.
    find("#open-history").addEventListener("click", () => {
      if (this.#open()) this.#reveal();
      else go("End");
    });
  }

  /** @param {Frame} frame */
  show({ history, review, step, seats, can_play_on }) {
    find("#history").hidden = find("#open-history").hidden = !history;
    if (!history) return;
    this.#list.style.setProperty("--seats", String(seats.length));
    this.#list.classList.toggle("many", seats.length > 2);
    const moves = () => [...this.#list.querySelectorAll("button")];
    const lines = withEntries(this.#lines, history, step);
    const kept = lines.length - history.length;
    for (const dropped of moves().slice(kept)) dropped.remove();
    for (const empty of this.#list.querySelectorAll("span:empty")) empty.remove();
    for (const [place, line] of lines.entries()) if (place >= kept) this.#append(line, lines[place - 1]);
    this.#lines = lines;
    this.#step = review ?? step;
    this.#awaited = step === this.#last ? this.#awaited.slice(this.#awaited.indexOf(this.#step) + 1) : [];
    this.#last = step;
    for (const move of moves()) attribute(move, "aria-current", Number(move.value) === this.#step && "step");
    const playOn = /** @type {HTMLAnchorElement} */ (find("#play-on"));
    playOn.hidden = !can_play_on;
    playOn.search = `?from=${location.pathname.split("/").at(-1)}&step=${this.#step}`;
    if (review !== undefined && !this.#hasOpened) this.#open(true);
    this.#reveal();
  }

  /**
   * Each turn has one cell, in its seat's column.
   * @param {Line} line
   * @param {Line | undefined} before
   */
  #append(line, before) {
    const move = button("", () => this.look(line.step));
    move.value = String(line.step);
    // A long capture may break between its jumps, and not within a square's number.
    const [start = "", ...jumps] = labelOf(line).split(/(?=x\d)/);
    move.replaceChildren(start, ...jumps.flatMap((jump) => [document.createElement("wbr"), jump]));
    if (!(before?.goes_on && before.seat === line.seat)) {
      const cell = document.createElement("span");
      cell.style.gridColumn = String(line.seat + 1);
      this.#list.append(cell);
    }
    this.#list.lastElementChild?.append(move);
  }

  /** @param {boolean} [open] */
  #open(open) {
    this.#hasOpened = true;
    const opened = find("#table").classList.toggle("with-history", open);
    attribute(find("#open-history"), "aria-pressed", String(opened));
    return opened;
  }

  #reveal() {
    const current =
      this.#list.querySelector("[aria-current]") ?? (this.#step ? null : this.#list.firstElementChild);
    if (!current) return;
    // Only the list may scroll, and only once the dock has its size.
    requestAnimationFrame(() => {
      const [move, list] = [current.getBoundingClientRect(), this.#list.getBoundingClientRect()];
      const down = Math.min(move.top - list.top, Math.max(0, move.bottom - list.bottom));
      this.#list.scrollBy(move.x + move.width / 2 - list.x - list.width / 2, down);
    });
  }
}
