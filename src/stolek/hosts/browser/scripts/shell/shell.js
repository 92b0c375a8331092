// The window around the pages. It outlasts them, so Python starts once for a visit.

import { takeCalls } from "../calls.js";
import { Answers, ROOT } from "./answers.js";
import { APP, hasNewVersion, lookForUpdate, register, swapVersion, wait } from "./files.js";
import * as frame from "./frame.js";
import { leavePage, showNotice, showProgress } from "./notices.js";
import { startPython, startThinker, stopPython } from "./python.js";
import { lookAtRoad, noteAGame, packForTheRoad, showRoad } from "./road.js";

/** Downloads would slow the first page down, so they wait for it, at most this long. */
const FIRST_PAGE_MS = 300;
/** A second Python would slow down whoever has been waiting for the first, unless a bot must think sooner. */
const THINKER_MS = 1500;
/** The files of a download are asked for a little after the click. */
const DOWNLOAD_MS = 60_000;

let isStopped = false;
/** @type {(table: Worker) => void} */
let onStarted;
const answers = new Answers(
  new Promise((resolve) => {
    onStarted = resolve;
  }),
);
/** The sockets of the page that is shown. @type {(() => void)[]} */
const closers = [];

/** What `page/host.js` calls. */
const shell = {
  started: answers.table,

  /** @param {Document} page */
  attach(page) {
    for (const close of closers.splice(0)) close();
    leavePage();
    frame.follow();
    showRoad(page);
    if (frame.shownTarget().startsWith("/t/")) noteAGame();
    // The shelf is between games, and has nothing to lose.
    if (frame.shownTarget() === "/" && !update() && answers.isReady) packForTheRoad();
  },

  /** @type {(target: string) => MessagePort} Texts go both ways, and a number closes it. */
  connect(target) {
    const { port1, port2 } = new MessageChannel();
    answers.connect(target.slice(ROOT.length), port2).catch(fail);
    closers.push(() => port1.postMessage(0));
    return port1;
  },

  /** @param {string} target Browsers differ in whether a download may come from a service worker. */
  async save(target) {
    const asked = { method: "GET", target: target.slice(ROOT.length), type: null, body: new ArrayBuffer(0) };
    const answer = await answers.answer({ ...asked, isPage: false }).catch(() => undefined);
    if (!answer) return showNotice("not-fetched");
    const [, download] = /filename="(.+)"/.exec(answer.headers["content-disposition"] ?? "") ?? [];
    if (!download) return frame.show(asked.target);
    const content = await new Response(answer.body, { headers: answer.headers }).blob();
    const href = URL.createObjectURL(content);
    Object.assign(document.createElement("a"), { href, download }).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
  },
};

/** @typedef {typeof shell} Shell */

/** @param {string} notice */
function stop(notice) {
  if (isStopped) return;
  isStopped = true;
  stopPython();
  frame.close();
  showProgress();
  showNotice(notice);
}

/** @returns {boolean} Whether a new version takes over. The window then reloads as that. */
function update() {
  if (isStopped || !hasNewVersion()) return false;
  isStopped = true;
  frame.close();
  showProgress({ state: "updating", done: 1, all: 2 });
  swapVersion();
  return true;
}

/** @param {unknown} error */
function fail(error) {
  console.error(error);
  stop(error instanceof Error && error.name === "CompileError" ? "too-old" : "failed");
}

/** The newest window takes it from any other, which may be asleep and unable to hand it over. */
function takeDatabase() {
  return new Promise((resolve) => {
    const hold = () => new Promise(() => resolve(undefined));
    navigator.locks
      .request(`stolek ${APP}`, { steal: true }, hold)
      .catch((error) => stop(error.name === "AbortError" ? "elsewhere" : "refused"));
  });
}

async function start() {
  const owning = takeDatabase();
  takeCalls(navigator.serviceWorker, {
    answer: (asked) => owning.then(() => (isStopped ? undefined : answers.answer(asked))),
  });
  navigator.serviceWorker.startMessages();
  try {
    await Promise.all([owning, register()]);
  } catch (error) {
    // Any other failure is that of fetching its script.
    return error instanceof TypeError ? fail(error) : stop("refused");
  }
  Object.assign(window, { stolek: shell });
  if (frame.wantedTarget() === "/" && update()) return;
  frame.show(frame.wantedTarget());
  const firstPage = Promise.race([frame.nextLoad(), wait(FIRST_PAGE_MS)]);
  firstPage.then(lookAtRoad);
  if (isStopped) return;
  const { table, notice } = await startPython(ROOT, firstPage, update);
  if (isStopped) return stopPython();
  if (notice === "newer" || notice === "refused") {
    if (notice === "refused" || !update()) stop(notice);
    return lookForUpdate();
  }
  if (notice) showNotice(notice);
  table.addEventListener("error", fail);
  onStarted(table);
  setTimeout(() => isStopped || startThinker(), THINKER_MS);
  packForTheRoad();
  document.addEventListener("visibilitychange", () => document.hidden || lookForUpdate());
}

// The service worker sends a page here when no window holds Python.
if (frameElement && "stolek" in parent) parent.location.reload();
else if (!document.documentElement.dataset.notice) start().catch(fail);
