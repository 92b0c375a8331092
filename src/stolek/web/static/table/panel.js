// Beside the board: the players, whose turn it is, what just happened, and the time left.

import { attribute, find, showFace, stamp, write } from "../dom.js";
import { showClocks, stopClocks } from "./clocks.js";
import { playTune, speak } from "./sounds.js";

/** @import {Frame, SeatLine} from "../protocol.js" */

const REFUSAL_MS = 4000;
const REACTION_MS = 2600;
const ASIDE_MS = 1500;
let refusalTimer = 0;

/** @param {Frame} frame */
export function showPanel(frame) {
  showSeats(find("#seats"), frame.seats);
  write(find("#headline"), frame.headline);
  write(find("#prompt"), frame.prompt ?? "");
  find("#status").classList.toggle("mine", Boolean(frame.prompt));
  if (frame.said !== undefined) write(find("#said"), frame.said);
  showTimer(frame.timer);
  showClocks(frame.clock);
}

/** While a step is being shown, nobody is asked to do anything. */
export function hushPanel() {
  write(find("#prompt"), "");
  find("#status").classList.remove("mine");
  showTimer(undefined);
  stopClocks();
}

/** @param {string} line */
export function tell(line) {
  write(find("#said"), line);
  // Lines can follow each other faster than they are read, so a screen reader gets each as a new one.
  whisper(line);
}

/** @param {string} line For the ear only, and gone again in a moment. */
export function whisper(line) {
  const note = Object.assign(document.createElement("p"), { textContent: line });
  find("#asides").append(note);
  setTimeout(() => note.remove(), ASIDE_MS);
  speak(line);
}

/** @param {import("../protocol.js").Reacted} reaction */
export function showReaction({ seat, picture, said }) {
  const bubble = Object.assign(new Image(), { src: `/emoji/${picture}`, alt: "", className: "reaction" });
  const box = find(seat === null ? "#status" : `#seats > :nth-child(${seat + 1})`).getBoundingClientRect();
  Object.assign(bubble.style, { left: `${box.x + box.width / 2}px`, top: `${box.y + box.height / 2}px` });
  find("#table").append(bubble);
  setTimeout(() => bubble.remove(), REACTION_MS);
  whisper(said);
  playTune("reaction");
}

/** @param {string} reason An empty one clears the last. */
export function refuse(reason) {
  const note = find("#refusal");
  note.textContent = reason;
  note.hidden = !reason;
  clearTimeout(refusalTimer);
  if (!reason) return;
  refusalTimer = setTimeout(() => refuse(""), REFUSAL_MS);
  playTune("refusal");
  speak(reason);
}

/**
 * @param {HTMLElement} list
 * @param {SeatLine[]} seats
 */
export function showSeats(list, seats) {
  if (list.children.length !== seats.length) list.replaceChildren(...seats.map(() => stamp("seat")));
  seats.forEach((seat, number) => {
    const line = /** @type {HTMLElement} */ (list.children[number]);
    line.style.setProperty("--colour", seat.colour);
    showFace(find(".face", line), seat);
    write(find(".name", line), seat.name);
    write(find(".caption", line), seat.caption);
    write(find(".wins", line), seat.wins === undefined || !list.dataset.tally ? "" : `${seat.wins}×`);
    attribute(line, "aria-current", seat.active && "true");
    attribute(line, "data-rank", seat.rank !== undefined && String(seat.rank));
    for (const trait of /** @type {const} */ (["mine", "bot", "free", "away"])) {
      line.classList.toggle(trait, Boolean(seat[trait]));
    }
  });
}

/** @param {Frame["timer"]} timer */
function showTimer(timer) {
  const bar = find("#timer");
  bar.hidden = !timer;
  for (const running of bar.getAnimations()) running.cancel();
  if (!timer) return;
  const [left, allowed] = timer;
  bar.animate([{ scale: `${left / allowed} 1` }, { scale: "0 1" }], { duration: left, fill: "forwards" });
}
