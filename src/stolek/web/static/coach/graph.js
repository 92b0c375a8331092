// The graph of everyone's chances, to tap, drag and step along.

import { attribute, find, svg } from "../dom.js";
import { stepAfterKey } from "../table/moves.js";
import { areas, stepAt } from "./curves.js";

/** @import {Chart, Frame, Pin, SeatLine} from "../protocol.js" */

/** In pixels: how near a tap must be to a pin. */
const REACH = 11;

export class Graph {
  #element = find("#graph");
  /** @type {import("./curves.js").Chances[]} */
  #chances = [];
  /** @type {Pin[]} */
  #pins = [];
  /** @type {SeatLine[]} */
  #seats = [];
  #steps = 0;
  #step = 0;
  /** While the finger drags, one step is asked for at a time. @type {number | undefined} */
  #asked;

  /** @param {(step: number) => void} look */
  constructor(look) {
    this.look = look;
    const go = (/** @type {string} */ key) => {
      const step = stepAfterKey(key, this.#step, this.#steps);
      if (step !== undefined) this.#goTo(step);
    };
    for (const arrow of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-goes]")))
      arrow.addEventListener("click", () => go(arrow.dataset.goes ?? ""));
    addEventListener("keydown", (event) => {
      if (!event.altKey && !document.querySelector("dialog[open]")) go(event.key);
    });
    this.#element.addEventListener("pointerdown", (event) => {
      this.#element.setPointerCapture(event.pointerId);
      this.#point(event, REACH);
    });
    this.#element.addEventListener("pointermove", (event) => {
      if (this.#element.hasPointerCapture(event.pointerId)) this.#point(event, REACH / 2);
    });
  }

  /** @param {Frame} frame As soon as it arrives. */
  follow({ step, review = step, seats }) {
    const [asked, isFirst] = [this.#asked, !this.#seats.length];
    this.#steps = step;
    this.#seats = seats;
    if (isFirst) this.#draw();
    if (asked !== undefined && asked !== review) return;
    this.forget();
    this.#goTo(asked === undefined ? review : this.#step, review);
  }

  /** A new link will not answer what the last one was asked. */
  forget() {
    this.#asked = undefined;
  }

  /** @param {Chart} chart */
  extend({ first, chances, pins = [] }) {
    this.#chances = [...this.#chances.slice(0, first), ...chances];
    this.#pins = pins;
    this.#draw();
  }

  /**
   * @param {PointerEvent} event
   * @param {number} reach
   */
  #point({ clientX }, reach) {
    const { left, width } = this.#element.getBoundingClientRect();
    const pinned = this.#pins.map((pin) => pin.step);
    const step = stepAt((clientX - left) / width, reach / width, this.#steps, pinned);
    if (step !== this.#step || reach === REACH) this.#goTo(step);
  }

  /**
   * @param {number} step
   * @param {number} [shown] The one that the board has.
   */
  #goTo(step, shown) {
    this.#step = step;
    find("#cursor").style.left = this.#along(step);
    attribute(this.#element, "aria-valuenow", String(step));
    attribute(this.#element, "aria-valuemax", String(this.#steps));
    const shares = this.#chances[step]?.map(
      (share, seat) => `${this.#seats[seat]?.name} ${Math.round(share / 10)} %`,
    );
    attribute(this.#element, "aria-valuetext", shares && `${step}: ${shares.join(", ")}`);
    if (step === shown || this.#asked !== undefined) return;
    this.#asked = step;
    this.look(step);
  }

  /** @param {number} step */
  #along(step) {
    return `${(100 * step) / Math.max(this.#steps, 1)}%`;
  }

  #draw() {
    const seats = this.#seats;
    const shapes = areas(this.#chances, this.#steps, seats.length);
    find("#areas").replaceChildren(
      ...shapes.map(({ seat, outline }) => svg("path", { d: outline, fill: seats[seat]?.colour ?? "" })),
    );
    attribute(find("#even"), "d", seats.length < 3 && "M0 500H1000");
    const pins = this.#pins.map(({ step, mood }) => {
      const pin = Object.assign(document.createElement("b"), { className: mood });
      pin.style.left = this.#along(step);
      return pin;
    });
    find("#pins").replaceChildren(...pins);
    attribute(this.#element, "aria-busy", String(this.#chances.length <= this.#steps));
  }
}
