// What covers the board: the invitation, the curtain, the pause and the winner's screen.

import { find, showFace, stamp, write } from "../dom.js";
import { showSeats } from "./panel.js";
import { playTune, speak } from "./sounds.js";

/** @import {Fill, Frame, Request} from "../protocol.js" */

const CONFETTI = 36;

export class Overlays {
  #looksAtBoard = location.hash === "#replay";

  /** @param {(request: Request) => void} send */
  constructor(send) {
    this.send = send;
    find("#rematch").addEventListener("click", () => send({ type: "rematch" }));
    find("#see-board").addEventListener("click", () => this.#showResult(false));
    find("#see-result").addEventListener("click", () => this.#showResult(true));
  }

  /** @param {Frame} frame */
  show(frame) {
    this.#showWaiting(frame);
    this.#showCurtain(frame);
    document.body.classList.toggle("locked", Boolean(frame.locked));
    find("#paused").hidden = !frame.paused;
    find("#last-round").hidden = !frame.last_round;
    this.#showEnding(frame);
  }

  /** @param {Frame} frame */
  #showWaiting({ waiting, hosting, seats }) {
    find("#waiting").hidden = !waiting;
    const lines = seats.flatMap((line, seat) => {
      if (!line.free || !hosting) return [];
      const element = stamp("free-seat");
      showFace(find(".face", element), line);
      for (const choice of element.querySelectorAll("button")) {
        const by = /** @type {Fill["by"]} */ (choice.dataset.by);
        choice.addEventListener("click", () => this.send({ type: "fill", seat, by }));
      }
      return element;
    });
    find("#free-seats").replaceChildren(...lines);
  }

  /** @param {Frame} frame */
  #showCurtain({ curtain, seats }) {
    find("#curtain").hidden = !curtain;
    const seat = curtain && seats[curtain.seat];
    if (!curtain || !seat) return;
    showFace(find("#curtain-face"), seat);
    write(find("#curtain-title"), curtain.title);
    const lift = find("#lift");
    write(lift, curtain.button);
    lift.onclick = () => this.send({ type: "lift", seat: curtain.seat });
  }

  /** @param {Frame} frame */
  #showEnding({ over, seats, headline, hosting, history }) {
    if (!over) {
      this.#looksAtBoard &&= Boolean(history);
      find("#ending").hidden = find("#see-result").hidden = true;
      return;
    }
    const standings = [...seats].sort((one, other) => (one.rank ?? 0) - (other.rank ?? 0));
    const winners = standings.filter((seat) => seat.rank === 1);
    find("#winners").replaceChildren(
      ...winners.map((seat) => {
        const face = Object.assign(new Image(), { alt: "", className: "face" });
        showFace(face, seat);
        return face;
      }),
    );
    write(find("#verdict"), headline);
    showSeats(find("#standings"), standings);
    find("#rematch").hidden = find("#next-game").hidden = !hosting && !seats.some((seat) => seat.mine);
    if (!find("#confetti").children.length && !this.#looksAtBoard) {
      throwConfetti();
      playTune("win");
      speak(headline);
    }
    this.#showResult(!this.#looksAtBoard);
  }

  /** @param {boolean} shown */
  #showResult(shown) {
    this.#looksAtBoard = !shown;
    find("#ending").hidden = !shown;
    find("#see-result").hidden = shown;
  }
}

function throwConfetti() {
  for (let count = 0; count < CONFETTI; count++) {
    const piece = document.createElement("i");
    piece.style.left = `${Math.random() * 100}%`;
    piece.style.background = `hsl(${count * 47} 85% 60%)`;
    piece.style.animationDelay = `${Math.random() * 2.5}s`;
    find("#confetti").append(piece);
  }
}
