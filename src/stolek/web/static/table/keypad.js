// The keypad for the faces of real dice.

import { attribute, button, draw, find, svg, write } from "../dom.js";
import { want } from "./dock.js";

/** @import {Keypad} from "../protocol.js" */

/** Long enough to see the last face land, and to tap it away if it is wrong. */
const SETTLE_MS = 450;

export class DiceKeypad {
  /** @type {number[]} */
  #typed = [];
  /** The phase that they were typed for. They outlast a pause or a question. */
  #phase = "";
  #isOpen = false;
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
    want("keypad", keypad);
    const goesOn = this.#isOpen && phase === this.#phase;
    this.#isOpen = Boolean(keypad);
    if (!keypad) return clearTimeout(this.#timer);
    write(find("#keypad-title"), keypad.title);
    if (goesOn) return;
    const keys = keypad.faces.map((face, index) =>
      faceButton(face, () => this.#type(keypad, [...this.#typed, index + 1].slice(0, keypad.dice))),
    );
    find("#faces").replaceChildren(...keys);
    this.#type(keypad, phase === this.#phase ? this.#typed : []);
    this.#phase = phase;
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
    if (typed.length < keypad.dice) return;
    this.#timer = setTimeout(() => {
      this.#typed = [];
      this.onThrow(typed);
    }, SETTLE_MS);
  }
}

/**
 * @param {[string, string]} face Its look and its name.
 * @param {() => void} onClick
 */
function faceButton([look, name], onClick) {
  const picture = svg("svg", { viewBox: "-56 -54 112 116", "aria-hidden": "true" });
  draw(picture, look);
  const key = button("", onClick);
  attribute(key, "aria-label", name);
  key.append(picture);
  return key;
}
