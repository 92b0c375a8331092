// What covers the board: the invitation, the curtain, the pause and the winner's screen.

import { attribute, find, showFace, write } from "../dom.js";
import { showSeats } from "./panel.js";
import { playTune, speak } from "./sounds.js";

/** @import {Frame, Request} from "../protocol.js" */

const CONFETTI = 36;

export class Overlays {
  #looksAtBoard = location.hash === "#replay";
  /** Whether this screen has asked to play again. */
  wantsRematch = false;

  /** @param {(request: Request) => void} send */
  constructor(send) {
    this.send = send;
    find("#rematch").addEventListener("click", () => {
      this.wantsRematch = true;
      send({ type: "rematch" });
    });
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
    for (const note of [find("#sitting-out"), find("#other-wins")]) {
      note.hidden = !frame.sitting_out || (note.id === "other-wins") !== Boolean(frame.over);
      write(note, frame.sitting_out ?? "");
    }
    this.#showEnding(frame);
  }

  /** @param {Frame} frame */
  #showWaiting({ waiting, can_sit, code }) {
    find("#waiting").hidden = !waiting;
    find("#sit").hidden = !can_sit;
    if (!code) return;
    attribute(find("#sit"), "href", `/j/${code}`);
    for (const invitation of document.querySelectorAll(":is(#waiting, #menu) .invitation")) {
      attribute(find(".qr", invitation), "src", `/j/${code}/qr.svg`);
      write(find(".code", invitation), code);
    }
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
  #showEnding({ over, seats, headline, can_go_on, now_playing, history }) {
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
    find("#rematch").hidden = find("#next-game").hidden = !can_go_on;
    find("#now-playing").hidden = !now_playing;
    attribute(find("#now-playing"), "href", now_playing && `/t/${now_playing}`);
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
