// Conveniences for the form that opens a tournament. It also works without them.

import "../pages/keeping.js";
import { find, sendOnce } from "../dom.js";
import { namePreset } from "../pages/house-rules.js";
import { Pace } from "../pages/pace.js";

const PLAYERS = 2;
const form = find("form.sheet");
/** @type {HTMLElement | null} */
const paceCards = form.querySelector(".pace");
const pace = paceCards && new Pace(paceCards, () => false);

function follow() {
  find("#rounds").hidden = !form.querySelector("[name=system][value=swiss]:checked");
  pace?.show(PLAYERS);
  namePreset();
}

for (const event of ["input", "change"]) form.addEventListener(event, follow);
addEventListener("pageshow", () => setTimeout(follow));
follow();
sendOnce(form);
