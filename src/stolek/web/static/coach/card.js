// The coach's card in the dock: what it says, and its buttons.

import { attribute, button, find, ROOT, showFace, write } from "../dom.js";
import { prefers } from "../preferences.js";
import { want } from "../table/dock.js";
import { playTune } from "../table/sounds.js";
import { ownVoice, speak } from "../table/voice.js";
import { noteScreen } from "../taps.js";

/** @import {Button, Card, SeatLine} from "../protocol.js" */

const panel = find("#card");
const aloud = find("#aloud");
let words = "";
let offered = "";

/**
 * @param {Card} card
 * @param {SeatLine[]} seats
 * @param {(action: string) => void} act
 */
export function showCard({ title, text, buttons = [], seat, mood, tasks, cheers, can_hint }, seats, act) {
  noteScreen();
  want("card", true);
  attribute(panel, "data-mood", mood);
  const [face, speaker] = [find("#speech .face"), seats[seat ?? -1]];
  face.hidden = !speaker;
  if (speaker) showFace(face, speaker);
  attribute(face, "alt", speaker?.name);
  write(find("#card-title"), title);
  write(find("#card-text"), text);
  showTasks(tasks);
  find("#tip").hidden = !can_hint;
  if (offered !== JSON.stringify(buttons))
    find("#card-buttons").replaceChildren(...buttons.map((each) => made(each, seats, act)));
  offered = JSON.stringify(buttons);
  find("#card-buttons").classList.toggle("many", buttons.length > 3);
  if (cheers) playTune("win");
  aloud.hidden = !ownVoice();
  // A lesson is for a child who cannot read.
  if (text !== words) speak(text, prefers("voice") || ("always" in aloud.dataset && prefers("sound")));
  words = text;
}

/** @param {Card["tasks"]} tasks */
function showTasks(tasks) {
  const [dots, [done, all]] = [find("#tasks"), tasks ?? [0, 0]];
  dots.hidden = !tasks;
  attribute(dots, "aria-label", `${dots.dataset.label} ${done}/${all}`);
  const dot = (/** @type {unknown} */ _, /** @type {number} */ place) =>
    Object.assign(document.createElement("i"), { className: place < done ? "done" : "" });
  dots.replaceChildren(...Array.from({ length: all }, dot));
}

/**
 * @param {Button} described
 * @param {SeatLine[]} seats
 * @param {(action: string) => void} act
 */
function made({ label, action = "", path, picture, seat, primary }, seats, act) {
  const link = { href: ROOT + path, className: "button", textContent: label };
  const element = path ? Object.assign(document.createElement("a"), link) : button(label, () => act(action));
  const [image, player] = [Object.assign(new Image(), { alt: "" }), seats[seat ?? -1]];
  if (player) showFace(image, player);
  else image.src = `${ROOT}/emoji/${picture}`;
  image.classList.toggle("face", Boolean(player));
  element.classList.toggle("named", Boolean(player));
  element.classList.toggle("primary", Boolean(primary));
  element.prepend(image);
  return element;
}

aloud.addEventListener("click", () => speak(words, true));
