// How each round went: the last one in the dock, and all of them in a dialog.

import { find } from "../dom.js";
import { showNote } from "./dock.js";

/** @import {Frame, Report} from "../protocol.js" */

/** @type {Report[]} */
let reports = [];

/** @param {Frame} frame One that brings a board lists every round anew. */
export function showRounds({ rounds = [], step, board, review, beats, history, over }) {
  const before = reports;
  reports = [...(board ? [] : before.filter((report) => report.step <= step)), ...rounds];
  const last = reports.at(-1);
  if (over || review !== undefined || last?.step !== before.at(-1)?.step) clearReport();
  // A game that is stopped takes one more step after its last round.
  const isNews = over ? step - (last?.step ?? 0) <= 1 : beats && rounds.length && last?.step === step;
  if (last && isNews) showNote("report", last.text);
  // The header has room for one list, and the menu has this one too.
  find("#open-rounds").hidden = !last || Boolean(history);
  find("#read-rounds").hidden = !last;
  if (!rounds.length && reports.length === before.length) return;
  const lines = reports.map(({ text }) => Object.assign(document.createElement("li"), { textContent: text }));
  find("#reports").replaceChildren(...lines.reverse());
}

/** It stays until somebody at this screen moves, or taps it. */
export function clearReport() {
  showNote("report", "");
}

find("#report").addEventListener("click", clearReport);
