// The dock: the one place for everything that is said or asked. Only this module shows or hides its parts.

import { attribute, find, write } from "../dom.js";
import { noteScreen } from "../taps.js";
import { foremost, isPlay, PARTS } from "./precedence.js";

/** @import {Note, Panel} from "./precedence.js" */

const dock = find("#dock");
/** Those that this page has. */
const parts = PARTS.flatMap((part) => document.getElementById(part) ?? []);
/** @type {Set<Panel | Note>} */
const wanted = new Set();

/**
 * @param {Panel | Note} part
 * @param {unknown} isWanted
 */
export function want(part, isWanted) {
  if (wanted.has(part) === Boolean(isWanted)) return;
  noteScreen();
  if (isWanted) wanted.add(part);
  else wanted.delete(part);
  const { panel, note } = foremost(wanted);
  const appears = panel !== dock.dataset.panel;
  for (const each of parts) each.hidden = each.id !== panel && each.id !== note;
  attribute(dock, "data-panel", panel);
  attribute(dock, "data-note", note);
  dock.classList.toggle("halted", !isPlay(panel));
  if (appears && panel === "ask") find("#word").focus();
}

/**
 * @param {Note} note
 * @param {string} words Empty ones take it away.
 */
export function showNote(note, words) {
  want(note, words);
  write(find(`#${note}`), words);
}

// The page shows this by itself after a while, if its scripts never arrive.
find("#broken").hidden = true;
find("#broken").classList.remove("unless-started");
