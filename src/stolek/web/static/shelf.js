// Narrows the home page's games by name, players, age and time.

import { find } from "./dom.js";

/** @type {HTMLFormElement} */
const filters = find("#filters");

/** @param {string} text */
const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

function narrow() {
  const asked = Object.fromEntries(new FormData(filters));
  const words = plain(String(asked.name)).split(/\s+/);
  const [players, age, minutes] = [Number(asked.players), Number(asked.age), Number(asked.minutes)];
  for (const box of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".boxes li"))) {
    const facts = box.dataset;
    box.hidden = !(
      words.every((word) => plain(facts.names ?? "").includes(word)) &&
      (!players || (Number(facts.fewest) <= players && players <= Number(facts.most))) &&
      (!age || Number(facts.age) <= age) &&
      (!minutes || Number(facts.minutes) <= minutes)
    );
  }
  find("#no-games").hidden = Boolean(document.querySelector(".boxes li:not([hidden])"));
}

filters.addEventListener("input", narrow);
filters.addEventListener("submit", (event) => event.preventDefault());
addEventListener("pageshow", narrow);
