// The move list, and stepping through it.

import { attribute, button, find } from "../dom.js";

/** @import {Frame} from "../protocol.js" */

export class History {
  #list = find("#moves");
  #step = 0;
  #last = 0;
  #hasOpened = false;

  /** @param {(step: number) => void} look */
  constructor(look) {
    this.look = look;
    /** @type {Record<string, () => number>} */
    const targets = {
      Home: () => 0,
      ArrowLeft: () => this.#step - 1,
      ArrowRight: () => this.#step + 1,
      End: () => this.#last,
    };
    const go = (/** @type {string} */ key) => {
      const step = targets[key]?.();
      if (step === undefined || step < 0 || step > this.#last || step === this.#step) return;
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
    const from = history[0]?.step ?? Number.POSITIVE_INFINITY;
    for (const known of moves()) if (Number(known.value) >= Math.min(from, step + 1)) known.remove();
    for (const entry of history) this.#append(entry);
    this.#last = step;
    this.#step = review ?? step;
    for (const move of moves()) attribute(move, "aria-current", Number(move.value) === this.#step && "step");
    const playOn = /** @type {HTMLAnchorElement} */ (find("#play-on"));
    playOn.hidden = review === undefined;
    playOn.search = `?from=${location.pathname.split("/").at(-1)}&step=${this.#step}`;
    if (review !== undefined && !this.#hasOpened) this.#open(true);
    this.#reveal();
  }

  /** @param {import("../protocol.js").Entry} entry */
  #append({ step, seat, text }) {
    const before = /** @type {HTMLElement | null} */ (this.#list.lastElementChild);
    const opensRound = !before || seat < Number(before.dataset.seat);
    const round = Number(before?.dataset.round ?? 0) + Number(opensRound);
    const move = button(opensRound ? `${round}. ${text}` : text, () => this.look(step));
    move.value = String(step);
    Object.assign(move.dataset, { seat, round });
    move.classList.toggle("opens-round", opensRound);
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
