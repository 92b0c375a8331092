// The table's dialogs, and a button for everything that the server offers.

import { button, find, showFace, stamp, write } from "../dom.js";

/** @import {Frame, Offer, Request} from "../protocol.js" */

export class Menu {
  #shows = "";
  #phase = "";
  #atStake = false;

  /** @param {(request: Request) => void} send */
  constructor(send) {
    this.send = send;
    for (const opener of document.querySelectorAll("[data-opens]")) {
      opener.addEventListener("click", () => dialog(opener.getAttribute("data-opens") ?? "").showModal());
    }
    for (const each of document.querySelectorAll("dialog")) {
      each.addEventListener("click", (event) => event.target === each && each.close());
    }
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
      confirm(leave.dataset.question ?? "", leave.ariaLabel ?? "", () => location.assign("/"));
    });
  }

  /** @param {Frame} frame */
  show({ offers = [], seats, question = "", phase, can_take_back, over, waiting, review, history }) {
    this.#phase = phase;
    this.#atStake = !over && !waiting && review === undefined;
    find("#save-record").hidden = !history;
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
    find("#replies").replaceChildren(...buttons("tray"));
    write(find("#asked"), question);
    find("#answers").hidden = !find("#replies").children.length;

    /** @type {(template: string, place: Offer["place"]) => HTMLElement[]} One for each seat with such offers. */
    const bySeat = (template, place) =>
      seats.flatMap((seat, number) => {
        const line = stamp(template);
        showFace(find(".face", line), seat);
        write(find("bdi", line), seat.name);
        find(".choices", line).append(...buttons(place, number));
        return line.querySelector("button") ? line : [];
      });
    find("#free-seats").replaceChildren(...bySeat("free-seat", "waiting"));
    find("#unlock").replaceChildren(...offers.filter((offer) => offer.action === "unlock").map(buttonFor));
    const folds = bySeat("seat-offers", "seat");
    if (folds.length === 1) folds[0]?.toggleAttribute("open");
    find("#seats-offers").replaceChildren(...folds);

    const hint = offers.find((offer) => offer.place === "prompt");
    find("#hint").hidden = !hint;
    find("#hint").onclick = () => hint && this.#choose(hint);

    const undo = offers.find((offer) => offer.place === "header");
    find("#take-back").hidden = !can_take_back;
    find("#take-back").onclick = () => this.send({ type: "takeback", phase: this.#phase });
    find("#undo").hidden = !undo || Boolean(can_take_back);
    find("#undo").onclick = () => undo && this.#choose(undo);
    if (undo && can_take_back) find("#offers").append(...buttons("header"));
  }

  /** Once somebody has come or gone, or the game has ended, the code is spent or in the way. */
  closePass() {
    dialog("pass").close();
  }

  /** @param {string} code */
  showPass(code) {
    find("#pass .qr").setAttribute("src", `/j/${code}/qr.svg`);
    write(find("#pass .code"), code);
    dialog("pass").showModal();
  }

  /** @param {Offer} offer */
  #choose({ action, seat, person, label, question }) {
    dialog("menu").close();
    const act = () => this.send({ type: "act", action, seat, person, phase: this.#phase });
    if (question) confirm(question, label, act);
    else act();
  }
}

/**
 * @param {string} question
 * @param {string} label
 * @param {() => void} onConfirmed
 */
function confirm(question, label, onConfirmed) {
  write(find("#question"), question);
  write(find("#confirmed span"), label);
  find("#confirmed").onclick = onConfirmed;
  dialog("confirm").showModal();
}

/**
 * @param {string} id
 * @returns {HTMLDialogElement}
 */
function dialog(id) {
  return find(`#${id}`);
}
