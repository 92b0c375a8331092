// What holds a game up: the invitation, the curtain and the pause.

import { attribute, find, ROOT, showFace, write } from "../dom.js";
import { want } from "./dock.js";

/** @import {Frame, Request} from "../protocol.js" */

/**
 * @param {Frame} frame
 * @param {(request: Request) => void} send
 */
export function showHalts(frame, send) {
  showInvitation(frame);
  showCurtain(frame, send);
  want("paused", frame.paused);
  find("#stage").classList.toggle("halted", Boolean(frame.halted));
}

/** @param {Frame} frame */
function showInvitation({ waiting, can_sit, code, locked }) {
  want("waiting", waiting);
  find("#table").classList.toggle("inviting", Boolean(waiting));
  find("#sit").hidden = !can_sit;
  document.body.classList.toggle("locked", Boolean(locked));
  if (!code) return;
  attribute(find("#sit"), "href", `${ROOT}/j/${code}`);
  for (const invitation of document.querySelectorAll(":is(#waiting, #menu) .invitation")) {
    attribute(find(".qr", invitation), "src", `${ROOT}/j/${code}/qr.svg`);
    write(find(".code", invitation), code);
  }
}

/**
 * @param {Frame} frame
 * @param {(request: Request) => void} send
 */
function showCurtain({ curtain, seats }, send) {
  want("curtain", curtain);
  const seat = curtain && seats[curtain.seat];
  if (!curtain || !seat) return;
  showFace(find("#curtain-face"), seat);
  write(find("#curtain-title"), curtain.title);
  const lift = find("#lift");
  write(lift, curtain.button);
  lift.onclick = () => send({ type: "lift", seat: curtain.seat });
}
