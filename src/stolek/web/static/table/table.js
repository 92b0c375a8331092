// A table's page. It plays what the server sends, in order, and knows no game.

import { followGame } from "../board/focus.js";
import { Input } from "../board/input.js";
import { perform } from "../board/motions.js";
import { Stage } from "../board/stage.js";
import { find } from "../dom.js";
import { stillOffered } from "./awaited.js";
import { Connection } from "./connection.js";
import { guide } from "./guide.js";
import { clearHint, showHint } from "./hint.js";
import { History } from "./history.js";
import { Menu } from "./menu.js";
import { Overlays } from "./overlays.js";
import { hushPanel, refuse, showPanel, showReaction, tell, whisper } from "./panel.js";
import { sound } from "./sounds.js";
import { DiceKeypad, showAsk } from "./typing.js";

/** @import {Beat, Done, Frame, Hinted, Refused, Reply} from "../protocol.js" */

/** A screen with more than this still to show skips the beats, to catch up. */
const LONGEST_QUEUE = 12;
/** Ends the address of a table for one who had chosen another game, a moment too late. */
const ALREADY_CHOSEN = "#chosen";

const wide = matchMedia("(min-aspect-ratio: 11/10)");
const table = find("#table");
const stage = new Stage();
const connection = new Connection(socketAddress, receive, (online) => {
  find("#offline").hidden = online;
});
const input = new Input(
  stage,
  (gesture) => move(gesture.seat, gesture.moves),
  (taps) => connection.send({ type: "why", taps }),
);
const overlays = new Overlays((request) => connection.send(request));
const menu = new Menu((request) => connection.send(request));
const moveList = new History((step) => connection.send({ type: "look", step }));
const keypad = new DiceKeypad((faces) => {
  if (!shown) return;
  connection.sendSurely({ type: "faces", phase: shown.phase, faces });
  offerMoves(false);
});

/** @type {(Frame | Done | Refused | Hinted)[]} */
const queue = [];
/** @type {Frame | undefined} */
let shown;
/** When the phase on the screen was first shown: the cue, if it is a race. */
let cuedAt = 0;
let playing = false;
let isLeaving = false;

function socketAddress() {
  return `${location.origin.replace("http", "ws")}${location.pathname}/socket${wide.matches ? "?wide" : ""}`;
}

/**
 * @param {number} seat
 * @param {string[]} moves
 */
function move(seat, moves) {
  if (!shown) return;
  const reaction = shown.race ? performance.now() - cuedAt : undefined;
  connection.sendSurely({ type: "move", phase: shown.phase, seat, moves, reaction });
  refuse("");
  clearHint(input);
  if (!playing) offerMoves(false);
}

/** @param {Reply} reply */
function receive(reply) {
  if (reply.type === "go") goTo(reply.table, Boolean(reply.differs) && overlays.wantsRematch);
  else if (reply.type === "invited") menu.showPass(reply.code);
  else if (reply.type === "reacted") showReaction(reply);
  else if (reply.type !== "ping" && queue.push(reply) && !playing) playQueue();
}

/**
 * @param {string | null} next
 * @param {boolean} isSurprise
 */
function goTo(next, isSurprise) {
  if (!isLeaving) location.assign(next ? `/t/${next}${isSurprise ? ALREADY_CHOSEN : ""}` : "/");
  isLeaving = true;
}

async function playQueue() {
  playing = true;
  for (let next = queue.shift(); next; next = queue.shift()) {
    if (next.type === "frame") {
      const beats = next.beats ?? [];
      if (next.board && !shown) stage.setBoard(next.board);
      if (beats.some((beat) => beat.ms) && !document.hidden && queue.length < LONGEST_QUEUE)
        await playSlowly(beats);
      else for (const beat of beats) play(beat);
      show(next);
    } else if (next.type === "hinted") {
      if (next.phase === shown?.phase) showHint(input, next);
    } else {
      if (next.id) connection.unanswered.delete(next.id);
      if (next.type === "refused") refuse(next.reason);
      offerMoves(false);
    }
  }
  playing = false;
}

/** @param {Beat[]} beats */
async function playSlowly(beats) {
  table.ariaBusy = "true";
  input.rest();
  hushPanel();
  keypad.show(undefined, "");
  // Each beat ends at a time counted from the first, so the screen keeps step with the server's reckoning.
  let end = performance.now();
  for (const beat of beats) {
    play(beat);
    end += beat.ms;
    if (beat.ms) await new Promise((wake) => setTimeout(wake, end - performance.now()));
  }
}

/** @param {Beat} beat */
function play({ ms, say, aside, motions = [] }) {
  if (aside) whisper(aside);
  if (say) tell(say);
  sound(motions, ms);
  for (const motion of motions) perform(stage, motion, ms);
  if (motions.length) input.mark();
}

/** @param {Frame} frame */
function show(frame) {
  const fresh = frame.phase !== shown?.phase;
  if (fresh || frame.review !== undefined) clearHint(input);
  if (fresh || shown?.paused) cuedAt = performance.now();
  if (frame.board && shown) stage.setBoard(frame.board);
  const opensToReplay = !shown && frame.over && location.hash === "#replay";
  if (opensToReplay) connection.send({ type: "look", step: 0 });
  // A phone that slept through the choice of the next game follows the others when it wakes.
  if (frame.now_playing && shown?.over && !shown.now_playing) goTo(frame.now_playing, false);
  if (!shown && location.hash === ALREADY_CHOSEN) {
    refuse(find("#refusal").dataset.chosen ?? "");
    history.replaceState(null, "", location.pathname);
  }
  if ((frame.over && !shown?.over) || (frame.beats && frame.step === shown?.step)) menu.closePass();
  shown = frame;
  stage.show(frame.scene.nodes, !frame.board);
  showPanel(frame);
  overlays.show(frame);
  moveList.show(frame);
  menu.show(frame);
  table.dataset.step = String(frame.step);
  offerMoves(fresh);
  guide(frame);
}

/** @param {boolean} fresh */
function offerMoves(fresh) {
  if (!shown) return;
  const { scene, phase } = shown;
  const offered = stillOffered(shown, [...connection.unanswered.values()]);
  const { awaiting } = offered;
  input.offer(offered.gestures, { page: scene.page, picked: scene.picked, fresh, awaiting });
  showAsk(offered.ask, shown, move);
  keypad.show(offered.keypad, phase);
  table.ariaBusy = String(awaiting && !shown.race);
  followGame();
}

wide.addEventListener("change", () => connection.send({ type: "turn", wide: wide.matches }));
// The answer to that form says where to go, and the table's own word must not cut it short.
find("#menu form[action]").addEventListener("submit", () => {
  isLeaving = true;
});
addEventListener("pageshow", () => {
  isLeaving = false;
});
