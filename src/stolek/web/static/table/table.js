// A table's page. It shows what the server sends, and knows no game.

import { followGame } from "../board/focus.js";
import { Input } from "../board/input.js";
import { perform } from "../board/motions.js";
import { Stage } from "../board/stage.js";
import { attribute, find, ROOT } from "../dom.js";
import { noteScreen } from "../taps.js";
import { stillOffered } from "./awaited.js";
import { showClocks, stopClocks } from "./clocks.js";
import { Connection } from "./connection.js";
import { want } from "./dock.js";
import { soundsOf } from "./foley.js";
import { guide } from "./guide.js";
import { showHalts } from "./halts.js";
import { clearHint, showHint } from "./hint.js";
import { History } from "./history.js";
import { DiceKeypad } from "./keypad.js";
import { Layout } from "./layout.js";
import { Menu } from "./menu.js";
import { showPlates, showReaction } from "./plates.js";
import { Playback } from "./playback.js";
import { Result } from "./result.js";
import { clearReport, showRounds } from "./rounds.js";
import { playSounds } from "./sounds.js";
import { hushStatus, refuse, showHeadline, showPrompt, showStatus, tell, whisper } from "./status.js";
import { WordField } from "./word.js";

/** @import {Beat, Done, Frame, Refused, Reply, Request} from "../protocol.js" */
/** @import {Message} from "./playback.js" */

/** Ends the address of a table for one who had chosen another game, a moment too late. */
const ALREADY_CHOSEN = "#chosen";

const wide = matchMedia("(min-aspect-ratio: 11/10)");
const table = find("#table");
const stage = new Stage();
const layout = new Layout(stage);
const playback = new Playback({ begin, play, show, fail, isWatched: () => !document.hidden });
const connection = new Connection(socketAddress, receive, showLink, resume);
const send = (/** @type {Request} */ request) => connection.send(request);
const input = new Input(
  stage,
  (gesture) => move(gesture.seat, gesture.moves),
  (taps) => connection.sendNow({ type: "why", taps }),
  (prompt) => showPrompt(prompt ?? shown?.prompt ?? ""),
);
const result = new Result(send);
const menu = new Menu(send);
const moveList = new History((step) => send({ type: "look", step }));
const word = new WordField(move);
const keypad = new DiceKeypad((faces) => {
  if (!shown) return;
  connection.sendSurely({ type: "faces", phase: shown.phase, faces });
  clearReport();
  offerMoves(false);
});

/** @type {Frame | undefined} */
let shown;
/** When the phase on the screen was first shown: the cue, if it is a race. */
let cuedAt = 0;
/** How many messages in a row could not be shown. */
let failures = 0;
let isLeaving = false;
/** What the board is made of. @type {import("./foley.js").Material} */
let ground = "wood";

function socketAddress() {
  return `${location.origin.replace("http", "ws")}${location.pathname}/socket${wide.matches ? "?wide" : ""}`;
}

/** @param {boolean} isOnline Without a link, nobody knows whether the clock runs. */
function showLink(isOnline) {
  want("offline", !isOnline);
  if (!isOnline) stopClocks();
}

/** A new link knows nothing of where this screen was looking. */
function resume() {
  if (shown?.review !== undefined) send({ type: "look", step: shown.review });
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
  clearReport();
  if (!playback.isPlaying) offerMoves(false);
}

/** @param {Reply} reply */
function receive(reply) {
  if (reply.type === "go") goTo(reply.table, Boolean(reply.differs) && result.wantsRematch);
  else if (reply.type === "invited") menu.showPass(reply.code);
  else if (reply.type === "reacted") {
    showReaction(reply);
    whisper(reply.said);
  } else if (reply.type !== "ping" && reply.type !== "chart") playback.push(reply);
}

/**
 * @param {string | null} next
 * @param {boolean} isSurprise
 */
function goTo(next, isSurprise) {
  if (!isLeaving) location.assign(ROOT + (next ? `/t/${next}${isSurprise ? ALREADY_CHOSEN : ""}` : "/"));
  isLeaving = true;
}

/**
 * @param {Frame} frame
 * @param {boolean} slowly
 */
function begin(frame, slowly) {
  noteScreen();
  // An undo, or a step back through the moves, may have cut a finale short.
  if (shown?.over) stage.effects.replaceChildren();
  if (frame.board) ground = frame.board.material ?? "wood";
  if (frame.board && !shown) {
    showPlates(frame.seats);
    layout.setBoard(frame.board);
  }
  if (!slowly) return;
  const tumbles = frame.beats?.[0]?.motions?.some(({ type }) => type === "tumble");
  if (shown && (tumbles || frame.prelude)) beginThrow(frame, shown);
  attribute(table, "aria-busy", "true");
  input.rest();
  hushStatus();
  stopClocks();
  menu.anticipate(frame);
  keypad.show(undefined, "");
}

/**
 * The dice have left the hand, so nothing asks for a tap any more.
 * @param {Frame} frame
 * @param {Frame} before
 */
function beginThrow({ prelude }, before) {
  const { page, picked } = prelude ?? before.scene;
  if (prelude) stage.show(prelude.nodes, true);
  else stage.remove("finger");
  input.offer([], { page, picked, fresh: true, awaiting: false });
  clearHint(input);
  guide({ ...before, prompt: "" });
}

/**
 * @param {Beat} beat
 * @param {Frame} frame
 */
function play({ ms, say, aside, finale, motions = [] }, frame) {
  if (finale) {
    input.turnBack();
    showHeadline(frame);
    showPlates(frame.seats);
    showHalts(frame, send);
    moveList.show(frame);
  }
  if (aside) whisper(aside);
  if (say) tell(say);
  playSounds(soundsOf(motions, ms, ground, (key) => stage.things.get(key)?.node));
  for (const motion of motions) perform(stage, motion, ms);
  if (motions.length) input.mark();
}

/** @param {Message} message */
function show(message) {
  if (message.type === "frame") showFrame(message);
  else if (message.type === "done" || message.type === "refused") showAnswer(message);
  else if (message.type === "hinted" && message.phase === shown?.phase) showHint(input, message);
}

/**
 * A frame's scene is whole, so beats that fail cost only their picture. What cannot be shown at all is
 * asked for afresh, and if that fails too, the dock says so.
 * @param {unknown} error
 * @param {Message | undefined} lost
 */
function fail(error, lost) {
  console.error(error);
  stage.clear();
  if (!lost) return;
  if (++failures > 1) want("broken", true);
  else connection.open();
}

/** @param {Done | Refused} answer */
function showAnswer(answer) {
  const request = connection.unanswered.get(answer.id ?? "");
  connection.unanswered.delete(answer.id ?? "");
  if (answer.type === "refused") refuse(answer.reason);
  else if (request?.type === "move") word.noteAccepted(request.moves);
  offerMoves(false);
}

/** @param {Frame} frame */
function showFrame(frame) {
  const fresh = frame.phase !== shown?.phase;
  // Everyone is waiting for a race's cue, so no finger is on its way to anything else.
  if (!(frame.race && fresh)) noteScreen();
  if (fresh || frame.review !== undefined || frame.curtain) clearHint(input);
  if (fresh || shown?.halted) cuedAt = performance.now();
  if (frame.board && shown) layout.setBoard(frame.board);
  followEvening(frame);
  shown = frame;
  stage.show(frame.scene.nodes, !frame.board);
  showPlates(frame.seats);
  showClocks(frame.clock);
  showStatus(frame);
  showHalts(frame, send);
  result.show(frame);
  moveList.show(frame);
  showRounds(frame);
  menu.show(frame);
  table.dataset.step = String(frame.step);
  offerMoves(fresh);
  guide(frame);
  // In a race, an early tap is a false start.
  if (fresh && !frame.race && frame.scene.gestures) setTimeout(() => input.catchUp());
  failures = 0;
  want("broken", false);
}

/** @param {Frame} frame The one that is about to be shown. */
function followEvening(frame) {
  if (!shown && frame.over && location.hash === "#replay") send({ type: "look", step: 0 });
  // A phone that slept through the choice of the next game follows the others when it wakes.
  if (frame.now_playing && shown?.over && !shown.now_playing) goTo(frame.now_playing, false);
  if (!shown && location.hash === ALREADY_CHOSEN) {
    refuse(find("#refusal").dataset.chosen ?? "");
    history.replaceState(null, "", location.pathname);
  }
  if ((frame.over && !shown?.over) || (frame.beats && frame.step === shown?.step)) menu.closePass();
}

/** @param {boolean} fresh */
function offerMoves(fresh) {
  if (!shown) return;
  const { scene, phase, halted } = shown;
  const offered = stillOffered(shown, [...connection.unanswered.values()]);
  const { awaiting } = offered;
  const { page, picked, halfway } = scene;
  input.offer(offered.gestures, { page, picked, halfway, fresh, awaiting, halted });
  word.show(offered.ask, shown.seats);
  keypad.show(halted ? undefined : offered.keypad, phase);
  attribute(table, "aria-busy", String(awaiting && !shown.race));
  followGame();
}

wide.addEventListener("change", () => send({ type: "turn", wide: wide.matches }));
// The answer to that form says where to go, and the table's own word must not cut it short.
find("#menu form[action]").addEventListener("submit", () => {
  isLeaving = true;
});
addEventListener("pageshow", () => {
  isLeaving = false;
});
find("#reload").addEventListener("click", (event) => {
  event.preventDefault();
  location.reload();
});
