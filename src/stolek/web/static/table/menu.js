// The table's dialogs, and a button for everything that the server offers.

import { attribute, button, find, ROOT, showFace, stamp, write } from "../dom.js";
import { noteScreen } from "../taps.js";
import { dialog } from "./dialogs.js";
import { want } from "./dock.js";

/** @import {Frame, Offer, Request, SeatLine} from "../protocol.js" */

export class Menu {
  #shows = "";
  #phase = "";
  #atStake = false;
  /** @type {SeatLine[]} */
  #seats = [];

  /** @param {(request: Request) => void} send */
  constructor(send) {
    this.send = send;
    for (const reaction of /** @type {NodeListOf<HTMLButtonElement>} */ (
      document.querySelectorAll("#reactions button")
    )) {
      reaction.addEventListener("click", () => {
        dialog("menu").close();
        send({ type: "react", reaction: reaction.value });
      });
    }
    const leave = find("#leave");
    leave.addEventListener("click", (event) => {
      if (!this.#atStake) return;
      event.preventDefault();
      confirm(leave.dataset.question ?? "", leave.getAttribute("aria-label") ?? "", () =>
        location.assign(leave.getAttribute("href") ?? ""),
      );
    });
  }

  /** @param {Frame} frame While its beats play, ↩ already means its step, and no hint can be asked for. */
  anticipate(frame) {
    this.#showUndo(frame);
    find("#hint").hidden = true;
  }

  /** @param {Frame} frame */
  show(frame) {
    const { offers = [], seats, question = "", can_take_back, over, waiting, review, history } = frame;
    this.#seats = seats;
    this.#atStake = !over && !waiting && review === undefined;
    find("#save-record").hidden = !history;
    this.#showUndo(frame);
    const hint = offers.find((offer) => offer.place === "prompt");
    find("#hint").hidden = !hint;
    if (hint) find("#hint").classList.add("expected");
    find("#hint").onclick = () => hint && this.#choose(hint);
    const cover = offers.find((offer) => offer.place === "curtain");
    find("#cover").hidden = !cover;
    find("#aids").classList.toggle("in-use", Boolean(cover));
    attribute(find("#cover"), "aria-label", cover?.label);
    find("#cover").onclick = () => cover && this.#choose(cover);
    // While the others are asked to agree, everyone is told what the game waits for.
    const isAsked = offers.some((offer) => offer.place === "question");
    const holdsUp = isAsked || (question && frame.halted && !frame.paused);
    want("answers", holdsUp);
    write(find("#pending"), holdsUp || over ? "" : question);
    if (question && find("#said").textContent === question) write(find("#said"), "");
    // A button that is replaced under a finger loses its click.
    const shows = JSON.stringify([
      offers,
      question,
      can_take_back,
      seats.map((seat) => [seat.name, seat.face, seat.free]),
    ]);
    if (shows === this.#shows) return;
    this.#shows = shows;
    /** @type {(offer: Offer) => HTMLElement} */
    const buttonFor = (offer) => {
      const element = button(offer.label, () => this.#choose(offer));
      element.dataset.action = offer.action;
      return element;
    };
    /** @type {(place: Offer["place"], seat?: number) => HTMLElement[]} */
    const buttons = (place, seat) =>
      offers
        .filter((offer) => offer.place === place && (seat === undefined || offer.seat === seat))
        .map(buttonFor);
    find("#offers").replaceChildren(...buttons("menu"));
    find("#resume").replaceChildren(...buttons("pause"));
    if (can_take_back) find("#offers").append(...buttons("header"));
    find("#replies").replaceChildren(...buttons("question"));
    write(find("#asked"), question);
    find("#unlock").replaceChildren(...offers.filter((offer) => offer.action === "unlock").map(buttonFor));

    /** @type {(template: string) => HTMLElement[]} One for each seat that has offers for its places. */
    const bySeat = (template) =>
      seats.flatMap((seat, number) => {
        const line = stamp(template);
        showPlayer(line, seat);
        for (const place of /** @type {NodeListOf<HTMLElement>} */ (line.querySelectorAll("[data-place]"))) {
          place.append(...buttons(/** @type {Offer["place"]} */ (place.dataset.place), number));
          if (!place.children.length) (place.closest("details") ?? place).remove();
        }
        return line.querySelector("button") ? line : [];
      });
    find("#free-seats").replaceChildren(...bySeat("free-seat"));
    const opened = [...document.querySelectorAll("#seats-offers details")].map((fold) =>
      fold.matches("[open]"),
    );
    find("#seats-offers").replaceChildren(...bySeat("seat-offers"));
    for (const [place, fold] of document.querySelectorAll("#seats-offers details").entries())
      fold.toggleAttribute("open", Boolean(opened[place]));
  }

  /** @param {Frame} frame */
  #showUndo({ offers = [], can_take_back, phase }) {
    this.#phase = phase;
    const undo = offers.find((offer) => offer.place === "header");
    find("#take-back").hidden = !can_take_back;
    find("#take-back").onclick = () => this.send({ type: "takeback", phase });
    find("#undo").hidden = !undo || Boolean(can_take_back);
    find("#undo").onclick = () => undo && this.#choose(undo);
  }

  /** Once somebody has come or gone, or the game has ended, the code is spent or in the way. */
  closePass() {
    dialog("pass").close();
  }

  /** @param {string} code */
  showPass(code) {
    noteScreen();
    find("#pass .qr").setAttribute("src", `${ROOT}/j/${code}/qr.svg`);
    write(find("#pass .code"), code);
    dialog("pass").showModal();
  }

  /** @param {Offer} offer */
  #choose({ action, seat, person, label, question }) {
    dialog("menu").close();
    const act = () => this.send({ type: "act", action, seat, person, phase: this.#phase });
    if (question) confirm(question, label, act, this.#seats[seat ?? -1]);
    else act();
  }
}

/**
 * @param {string} question
 * @param {string} label
 * @param {() => void} onConfirmed
 * @param {SeatLine} [seat] Whom it is about.
 */
function confirm(question, label, onConfirmed, seat) {
  find("#concerns").hidden = !seat;
  if (seat) showPlayer(find("#concerns"), seat);
  write(find("#question"), question);
  write(find("#confirmed span"), label);
  find("#confirmed").onclick = onConfirmed;
  dialog("confirm").showModal();
}

/**
 * @param {HTMLElement} line
 * @param {SeatLine} seat
 */
function showPlayer(line, seat) {
  showFace(find(".face", line), seat);
  write(find("bdi", line), seat.name);
}
