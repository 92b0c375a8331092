// What covers the board: the invitation, the curtain, the winner's screen, and the dialogs.

import { button, find, showFace, stamp, write } from "./dom.js";
import { showSeats } from "./panel.js";

/** @import {Frame, Offer, Request} from "./wire.js" */

const CONFETTI = 36;

export class Overlays {
  #looksAtBoard = false;

  /**
   * @param {(request: Request) => void} send
   * @param {(seat: number, moves: string[]) => void} move
   */
  constructor(send, move) {
    this.send = send;
    this.move = move;
    for (const opener of document.querySelectorAll("[data-opens]")) {
      opener.addEventListener("click", () => dialog(opener.getAttribute("data-opens") ?? "").showModal());
    }
    for (const each of document.querySelectorAll("dialog")) {
      each.addEventListener("click", (event) => event.target === each && each.close());
    }
    find("#rematch").addEventListener("click", () => send({ type: "rematch" }));
    find("#see-board").addEventListener("click", () => this.#showResult(false));
    find("#see-result").addEventListener("click", () => this.#showResult(true));
  }

  /** @param {Frame} frame */
  show(frame) {
    this.#showWaiting(frame);
    this.#showCurtain(frame);
    this.#showOffers(frame.offers ?? []);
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
        choice.addEventListener("click", () => this.send({ type: "fill", seat, by: choice.dataset.by }));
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

  /** @param {Offer[]} offers */
  #showOffers(offers) {
    const buttons = (/** @type {boolean} */ urgent) =>
      offers
        .filter((offer) => Boolean(offer.urgent) === urgent)
        .map((offer) => button(offer.label, () => this.#choose(offer)));
    const menu = find("#offers");
    // A button that is replaced under a finger loses its click.
    if (menu.dataset.shows === JSON.stringify(offers)) return;
    menu.dataset.shows = JSON.stringify(offers);
    menu.replaceChildren(...buttons(false));
    find("#answers").replaceChildren(...buttons(true));
    find("#answers").hidden = !offers.some((offer) => offer.urgent);
  }

  /** @param {Offer} offer */
  #choose({ seat, move, label, question }) {
    dialog("menu").close();
    if (!question) return this.move(seat, [move]);
    write(find("#question"), question);
    write(find("#confirmed"), label);
    find("#confirmed").onclick = () => this.move(seat, [move]);
    dialog("confirm").showModal();
  }

  /** @param {Frame} frame */
  #showEnding({ over, seats, headline, hosting, history }) {
    find("#save-record").hidden = !over && !history;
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
    find("#rematch").hidden = !hosting && !seats.some((seat) => seat.mine);
    if (!find("#confetti").children.length) throwConfetti();
    this.#showResult(!this.#looksAtBoard);
  }

  /** @param {boolean} shown */
  #showResult(shown) {
    this.#looksAtBoard = !shown;
    find("#ending").hidden = !shown;
    find("#see-result").hidden = shown;
  }
}

/**
 * @param {string} id
 * @returns {HTMLDialogElement}
 */
function dialog(id) {
  return find(`#${id}`);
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
