// The row of the eight opponents. It only shows and sets the field of the computer's seat.

import { find, write } from "../dom.js";
import * as sitters from "./sitters.js";

/** @import {Person, Row} from "./sitters.js" */

export class Opponents {
  #row;
  /** @type {HTMLInputElement[]} */
  #faces;
  /** @type {HTMLInputElement} */
  #isChosen;

  /**
   * @param {HTMLElement} row
   * @param {(level: string) => void} choose
   */
  constructor(row, choose) {
    this.#row = row;
    this.#faces = /** @type {HTMLInputElement[]} */ ([...row.querySelectorAll("[name=opponent]")]);
    this.#isChosen = find("[name=opponent-chosen]", row);
    for (const [place, face] of this.#faces.entries()) {
      const picture = /** @type {HTMLElement} */ (face.nextElementSibling);
      picture.style.objectPosition = `${(100 * place) / (this.#faces.length - 1)}% 0`;
      face.addEventListener("click", () => {
        this.keep();
        choose(face.value);
      });
    }
  }

  /** Somebody has chosen who plays for the computer, so nobody else is proposed. */
  keep() {
    this.#isChosen.checked = true;
  }

  /**
   * @param {Row[]} rows
   * @param {Person[]} people
   */
  proposed(rows, people) {
    const level = sitters.opponentFor(rows, people, this.#faces[0]?.value ?? "");
    return level && !this.#isChosen.checked ? sitters.withOpponent(rows, level) : rows;
  }

  /** @param {Row} row Its name, its picture and what it is like, if the row holds one of the eight. */
  in(row) {
    return this.#faces.find((face) => face.value === row.sitter)?.dataset;
  }

  /** @param {Row[]} rows */
  show(rows) {
    const row = rows[sitters.botPlace(rows)];
    this.#row.hidden = !row;
    for (const face of this.#faces) face.checked = face.value === row?.sitter;
    const { name = "", about = "" } = (row && this.in(row)) ?? {};
    write(find("strong", this.#row), name);
    write(find("p span", this.#row), about);
  }
}
