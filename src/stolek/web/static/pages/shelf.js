// Narrows the home page's games by name, players, age and time.

import { attribute, find } from "../dom.js";
import { fits, shortening } from "./filters.js";

/** @type {HTMLFormElement} */
const filters = find("#filters");

function narrow() {
  const asked = Object.fromEntries(new FormData(filters));
  for (const box of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".boxes li"))) {
    box.hidden = !fits(box.dataset, asked);
    /** @type {HTMLAnchorElement} */
    const link = find("a", box);
    const after = new URLSearchParams(link.search).get("after");
    const query = String(new URLSearchParams({ ...(after && { after }), ...shortening(box.dataset, asked) }));
    attribute(link, "href", link.pathname + (query && `?${query}`));
  }
  for (const shelf of /** @type {NodeListOf<HTMLElement>} */ (
    document.querySelectorAll(".shelves section")
  )) {
    shelf.hidden = !shelf.querySelector("li:not([hidden])");
  }
  find("#no-games").hidden = Boolean(document.querySelector(".boxes li:not([hidden])"));
}

filters.addEventListener("input", narrow);
filters.addEventListener("submit", (event) => event.preventDefault());
addEventListener("pageshow", narrow);
