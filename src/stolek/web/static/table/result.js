// The end of a game: who won and why, the evening's wins, and what to play next.

import { animate, attribute, find, ROOT, showFace, showFigure, stamp, write } from "../dom.js";
import { want } from "./dock.js";
import { playTune } from "./sounds.js";
import { speak } from "./voice.js";

/** @import {Frame, NextOpponent, Request, SeatLine} from "../protocol.js" */

const CONFETTI = 28;
const CONFETTI_MS = 2400;

export class Result {
  /** Whether this screen has asked to play again. */
  wantsRematch = false;
  /** The phase whose end has been told. A replay's was told long ago. */
  #told = "";
  #isReplay = location.hash === "#replay";

  /** @param {(request: Request) => void} send */
  constructor(send) {
    find("#rematch").addEventListener("click", () => {
      this.wantsRematch = true;
      send({ type: "rematch" });
    });
    find("#next-opponent").addEventListener("click", () => send({ type: "rematch", suggested: true }));
  }

  /** @param {Frame} frame */
  show(frame) {
    const { over, phase, seats, headline, reason, can_go_on, next_opponent, now_playing, sitting_out } =
      frame;
    want("ending", over);
    if (!over) return;
    find("#winners").replaceChildren(...seats.filter((seat) => seat.rank === 1).map(winner));
    write(find("#verdict"), headline);
    write(find("#reason"), reason ?? "");
    const tallied = seats.filter((seat) => seat.wins !== undefined);
    find("#tally").hidden = !tallied.length;
    find("#standings").replaceChildren(...tallied.map(winsOf));
    write(find("#other-wins"), sitting_out ?? "");
    find("#rematch").hidden = find("#next-game").hidden = !can_go_on;
    document.querySelector("#ending #review")?.toggleAttribute("hidden", Boolean(frame.cut_short));
    suggest(
      next_opponent,
      seats.find((seat) => seat.bot),
    );
    find("#now-playing").hidden = !now_playing;
    attribute(find("#now-playing"), "href", now_playing && `${ROOT}/t/${now_playing}`);
    if (this.#told === phase) return;
    this.#told = phase;
    if (this.#isReplay || !seats.some((seat) => seat.rank === 1)) return;
    throwConfetti();
    playTune("win");
    speak(`${headline} ${reason ?? ""}`);
  }
}

/**
 * Each of the two buttons has the face of whom it starts a game against.
 * @param {NextOpponent | null | undefined} next
 * @param {SeatLine | undefined} last
 */
function suggest(next, last) {
  const [other, again, leads] = [find("#next-opponent"), find("#rematch"), Boolean(next?.leads)];
  other.hidden = !next?.label;
  write(find("span", other), next?.label ?? "");
  find("img", again).hidden = !next;
  attribute(find("img", again), "src", last && Boolean(next) && `${ROOT}/cast/${last.face}.svg`);
  attribute(find("img", other), "src", next ? `${ROOT}/cast/${next.face}.svg` : false);
  other.classList.toggle("primary", leads);
  again.classList.toggle("primary", !leads);
  const [first, second] = leads ? [other, again] : [again, other];
  if (first.nextElementSibling !== second) first.after(second);
}

/** @param {SeatLine} seat The dock shows the figure, or the face if it has no room. */
function winner(seat) {
  const both = stamp("winner");
  showFace(find(".face", both), seat);
  showFigure(both, seat);
  return both;
}

/** @param {SeatLine} seat */
function winsOf(seat) {
  const line = stamp("wins");
  showFace(find(".face", line), seat);
  attribute(find(".face", line), "alt", seat.name);
  write(find(".wins", line), `${seat.wins}×`);
  return line;
}

function throwConfetti() {
  const pieces = Array.from({ length: CONFETTI }, (_, count) => {
    const piece = document.createElement("i");
    piece.style.left = `${Math.random() * 100}%`;
    piece.style.background = `hsl(${count * 47} 85% 60%)`;
    return piece;
  });
  find("#confetti").replaceChildren(...pieces);
  const fall = [{ transform: "none" }, { transform: "translate(2rem, 24rem) rotate(600deg)" }];
  for (const piece of pieces)
    animate(piece, fall, CONFETTI_MS, { delay: Math.random() * CONFETTI_MS, easing: "linear" });
}
