// A page with the coach: a review, a puzzle or a lesson. It shows what the server sends, and knows no game.

import { followGame } from "../board/focus.js";
import { Input } from "../board/input.js";
import { perform } from "../board/motions.js";
import { Stage } from "../board/stage.js";
import { attribute, find } from "../dom.js";
import { keep, kept } from "../preferences.js";
import { stillOffered } from "../table/awaited.js";
import { Connection } from "../table/connection.js";
import "../table/dialogs.js";
import { showNote, want } from "../table/dock.js";
import { soundsOf } from "../table/foley.js";
import { Layout } from "../table/layout.js";
import { showPlates } from "../table/plates.js";
import { Playback } from "../table/playback.js";
import { playSounds } from "../table/sounds.js";
import { refuse, whisper } from "../table/status.js";
import { noteScreen } from "../taps.js";
import { showCard } from "./card.js";
import { Graph } from "./graph.js";

/** @import {Beat, Frame, Reply} from "../protocol.js" */

const CARRIED = "coach-place";

const wide = matchMedia("(min-aspect-ratio: 11/10)");
const table = find("#table");
const stage = new Stage();
const layout = new Layout(stage);
/** With which a new link, or the page after a reload, comes back to what is shown. @type {string} */
let place = history.state?.place ?? carried();
/** @type {Frame | undefined} */
let shown;
/** @type {import("../table/foley.js").Material} */
let ground = "wood";

const playback = new Playback({ begin, play, show, fail, isWatched: () => !document.hidden });
const connection = new Connection(
  socketAddress,
  receive,
  (isOnline) => want("offline", !isOnline),
  () => graph?.forget(),
);
const input = new Input(
  stage,
  ({ seat, moves }) => {
    connection.sendSurely({ type: "move", phase: shown?.phase ?? "", seat, moves });
    refuse("");
    offerMoves(false);
  },
  (taps) => connection.sendNow({ type: "why", taps }),
  (prompt) => showNote("lesson", prompt ?? ""),
);
const graph =
  document.querySelector("#graph") && new Graph((step) => connection.send({ type: "look", step }));

/** A change of language loads the page anew, and leaves its place behind for that one load. */
function carried() {
  const left = kept(CARRIED);
  keep(CARRIED, null);
  return left?.path === location.pathname ? left.place : "";
}

function socketAddress() {
  const query = new URLSearchParams(location.search);
  query.set("place", place);
  if (wide.matches) query.set("wide", "");
  return `${location.origin.replace("http", "ws")}${location.pathname}/socket?${query}`;
}

/** @param {string} action */
function act(action) {
  connection.send({ type: "act", action, seat: null, phase: "-" });
}

/** @param {Reply} reply */
function receive(reply) {
  if (reply.type === "chart") return graph?.extend(reply);
  if (reply.type === "frame") graph?.follow(reply);
  if (reply.type === "card") place = reply.place;
  if (reply.type !== "go" && reply.type !== "invited" && reply.type !== "reacted" && reply.type !== "ping")
    playback.push(reply);
}

/**
 * @param {Frame} frame
 * @param {boolean} slowly
 */
function begin(frame, slowly) {
  noteScreen();
  if (frame.board) {
    ground = frame.board.material ?? "wood";
    showPlates(frame.seats);
    layout.setBoard(frame.board);
  }
  for (const key of ["arrow", "finger"]) stage.remove(key);
  if (slowly) input.rest();
}

/** @param {Beat} beat */
function play({ ms, say, aside, motions = [] }) {
  for (const line of [say, aside]) if (line) whisper(line);
  playSounds(soundsOf(motions, ms, ground, (key) => stage.things.get(key)?.node));
  for (const motion of motions) perform(stage, motion, ms);
  if (motions.length) input.mark();
}

/** @param {import("../table/playback.js").Message} message */
function show(message) {
  if (message.type === "frame") {
    shown = message;
    input.suggest(undefined);
    stage.show(message.scene.nodes, Boolean(message.beats) && !message.board);
    showPlates(message.seats);
    want("broken", false);
    table.dataset.phase = message.phase;
  } else if (message.type === "card") {
    showCard(message, shown?.seats ?? [], act);
    remember(message.place);
  } else if (message.type === "hinted") input.suggest(message.gesture);
  else {
    connection.unanswered.delete(message.id ?? "");
    if (message.type === "refused") refuse(message.reason);
  }
  if (message.type !== "hinted") offerMoves(message.type === "frame");
}

/** @param {string} place */
function remember(place) {
  try {
    history.replaceState({ place }, "");
  } catch {
    // Safari allows only so many in a while, and a drag along the graph makes more.
  }
}

/** @param {unknown} error */
function fail(error) {
  console.error(error);
  stage.clear();
  want("broken", true);
}

/** @param {boolean} fresh */
function offerMoves(fresh) {
  if (!shown) return;
  const { page, picked, halfway } = shown.scene;
  const { gestures, awaiting } = stillOffered(shown, [...connection.unanswered.values()]);
  input.offer(gestures, { page, picked, halfway, fresh, awaiting });
  attribute(table, "aria-busy", String(awaiting));
  // The focus goes to a panel before the board.
  find("#card-buttons").classList.toggle("panel", !shown.scene.gestures?.length);
  find("#dock").classList.toggle("mine", gestures.length > 0);
  if (!fresh) followGame();
}

wide.addEventListener("change", () => connection.send({ type: "turn", wide: wide.matches }));
find("a.language").addEventListener("click", () => keep(CARRIED, { path: location.pathname, place }));
find("#tip").addEventListener("click", () => act("hint"));
document.querySelector("#overview")?.addEventListener("click", () => act("overview"));
