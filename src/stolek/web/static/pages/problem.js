// A refused form: shows the field that is at fault, and takes the mark off once that is changed.

import { find } from "../dom.js";

const problem = find("#problem");
const marked = [...document.querySelectorAll("[aria-invalid]")];
const beside = marked.at(-1);

// The page answers a POST, which a browser would want to send again when it comes back here.
history.replaceState(null, "", location.href);

/** @type {HTMLElement | null | undefined} */ (beside?.querySelector("input") ?? beside)?.focus({
  preventScroll: true,
});
problem.scrollIntoView({ block: "center" });

// The words stay, to be read while typing, and so that nothing moves under the finger.
function unmark() {
  for (const field of marked) field.removeAttribute("aria-invalid");
  problem.classList.add("answered");
}

for (const field of marked) field.addEventListener("input", unmark);
