// What is typed rather than tapped on the board: a word, and the faces of real dice.

import { button, find, svg, write } from "../dom.js";

/** @import {Ask, Keypad, SeatLine} from "../protocol.js" */

/** Long enough to see the last face land, and to tap it away if it is wrong. */
const SETTLE_MS = 450;

/**
 * @param {Ask | undefined} ask
 * @param {{seats: SeatLine[], phase: string}} frame
 * @param {(seat: number, moves: string[]) => void} move
 */
export function showAsk(ask, { seats, phase }, move) {
  const form = find("#ask");
  /** @type {HTMLInputElement} */
  const word = find("#word");
  const appears = form.hidden;
  form.hidden = !ask;
  if (!ask) return;
  word.placeholder = word.ariaLabel = ask.label;
  const send = (/** @type {number} */ seat) =>
    word.reportValidity() && move(seat, [ask.move.replace("…", () => word.value.trim())]);
  const speakers = (ask.others ? [ask.seat, ...ask.others] : []).map((seat) => {
    const key = Object.assign(
      button(seats[seat]?.name ?? "", () => send(seat)),
      { type: "button" },
    );
    key.style.setProperty("--colour", seats[seat]?.colour ?? "");
    return key;
  });
  find("#speakers").replaceChildren(...speakers);
  find("#ask > button").hidden = speakers.length > 0;
  form.onsubmit = (event) => {
    event.preventDefault();
    if (speakers[0]) speakers[0].focus();
    else send(ask.seat);
  };
  // A word that was refused stays, to be mended.
  if (word.dataset.phase !== phase) word.value = "";
  word.dataset.phase = phase;
  if (appears) word.focus();
}

export class DiceKeypad {
  /** @type {number[]} */
  #typed = [];
  #asked = "";
  #timer = 0;

  /** @param {(faces: number[]) => void} onThrow */
  constructor(onThrow) {
    this.onThrow = onThrow;
  }

  /**
   * @param {Keypad | undefined} keypad
   * @param {string} phase
   */
  show(keypad, phase) {
    find("#keypad").hidden = !keypad;
    const asked = keypad ? phase : "";
    if (asked === this.#asked) return;
    this.#asked = asked;
    clearTimeout(this.#timer);
    if (!keypad) return;
    write(find("#keypad-title"), keypad.title);
    const keys = keypad.faces.map((face, index) =>
      faceButton(face, () => this.#type(keypad, [...this.#typed, index + 1].slice(0, keypad.dice))),
    );
    find("#faces").replaceChildren(...keys);
    this.#type(keypad, []);
  }

  /**
   * @param {Keypad} keypad
   * @param {number[]} typed
   */
  #type(keypad, typed) {
    this.#typed = typed;
    const slots = Array.from({ length: keypad.dice }, (_, place) => {
      const face = keypad.faces[(typed[place] ?? 0) - 1];
      const others = typed.filter((_face, at) => at !== place);
      return face ? faceButton(face, () => this.#type(keypad, others)) : document.createElement("span");
    });
    find("#typed").replaceChildren(...slots);
    clearTimeout(this.#timer);
    if (typed.length === keypad.dice) this.#timer = setTimeout(() => this.onThrow(typed), SETTLE_MS);
  }
}

/**
 * @param {[string, string]} face Its look and its name.
 * @param {() => void} onClick
 */
function faceButton([look, name], onClick) {
  const picture = svg("svg", { viewBox: "-56 -54 112 116", "aria-hidden": "true" });
  picture.innerHTML = look;
  const key = button("", onClick);
  key.ariaLabel = name;
  key.append(picture);
  return key;
}
