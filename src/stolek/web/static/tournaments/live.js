// Keeps a tournament's page up to date, and takes a device that has a game to its table.

import { find } from "../dom.js";
import { noteScreen } from "../taps.js";
import { goTo, isNew, remember } from "./destination.js";
import { fit } from "./fit.js";
import { patch } from "./patch.js";
import { keepAsking } from "./polling.js";

/** Time to read that somebody at this device plays at another screen. */
const READING_MS = 8000;

let leaving = 0;

function follow() {
  /** @type {HTMLElement | null} */
  const destination = document.querySelector("#destination");
  if (!destination) return;
  const { path, slowly, asks = "" } = destination.dataset;
  remember(asks);
  if (!path) {
    clearTimeout(leaving);
    leaving = 0;
  } else if (isNew(path) && !leaving) {
    leaving = setTimeout(() => goTo(path), slowly === undefined ? 0 : READING_MS);
  }
}

const refresh = keepAsking(location.pathname + location.search, ({ status, text }) => {
  if (status === 404) location.reload();
  const newer = status === 200 && new DOMParser().parseFromString(text, "text/html").querySelector("#live");
  find("#offline").hidden = Boolean(newer);
  if (newer && !newer.isEqualNode(find("#live"))) {
    noteScreen();
    patch(find("#live"), newer);
    fit();
    // A refusal was about the tournament as it was.
    document.querySelector(".above .problem")?.classList.add("answered");
    follow();
  }
  return Number(find("#live").dataset.pause);
});

// A result is entered without leaving the page, so that a long list stays where it is.
addEventListener("click", async (event) => {
  const button = event.target instanceof Element && event.target.closest("[data-in-place] button");
  if (!(button instanceof HTMLButtonElement && button.form)) return;
  event.preventDefault();
  button.setAttribute("aria-pressed", "true");
  const body = new URLSearchParams({ [button.name]: button.value });
  const sent = await fetch(button.form.action, { method: "POST", body, redirect: "manual" }).catch(
    () => undefined,
  );
  if (sent?.type === "opaqueredirect") refresh();
  else location.assign(button.form.action);
});

addEventListener("pageshow", () => {
  leaving = 0;
  follow();
});
