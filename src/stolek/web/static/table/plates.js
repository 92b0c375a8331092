// The players' plates: face, name and score, and at the end their places.

import { attribute, find, ROOT, showFace, showFigure, stamp, write } from "../dom.js";
import { playTune } from "./sounds.js";

/** @import {SeatLine} from "../protocol.js" */

const REACTION_MS = 2600;
const list = find("#seats");

/** @param {SeatLine[]} seats */
export function showPlates(seats) {
  if (list.children.length !== seats.length) list.replaceChildren(...seats.map(() => stamp("seat")));
  const isRanked = new Set(seats.map((seat) => seat.rank)).size > 1;
  seats.forEach((seat, number) => {
    const plate = /** @type {HTMLElement} */ (list.children[number]);
    plate.style.setProperty("--colour", seat.colour);
    plate.style.setProperty("--lettering", seat.lettering);
    showFace(find(".face", plate), seat);
    write(find(".name", plate), seat.name);
    write(find(".caption", plate), seat.caption);
    write(find(".rank", plate), isRanked ? `${seat.rank}.` : "");
    attribute(plate, "aria-current", seat.active && "true");
    attribute(plate, "data-rank", isRanked && String(seat.rank));
    for (const trait of /** @type {const} */ (["mine", "bot", "free", "away"])) {
      plate.classList.toggle(trait, Boolean(seat[trait]));
    }
  });
  const inTurn = seats.filter((seat) => seat.active);
  showFigure(find("#in-turn"), inTurn.length === 1 ? inTurn[0] : undefined);
}

/**
 * It takes the place of a player's face for a moment. A spectator's shows in the header.
 * @param {import("../protocol.js").Reacted} reaction
 */
export function showReaction({ seat, picture }) {
  const bubble = Object.assign(new Image(), {
    src: `${ROOT}/emoji/${picture}`,
    alt: "",
    className: "reaction",
  });
  find(seat === null ? "#leave" : `#seats > :nth-child(${seat + 1}) .portrait`).append(bubble);
  setTimeout(() => bubble.remove(), REACTION_MS);
  playTune("reaction");
}
