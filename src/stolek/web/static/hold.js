// A button with the class `hold` acts only after it has been held down, which a toddler's tap does not do.
// From a keyboard or a screen reader, a plain press is enough.

const HOLD_MS = 1200;
let timer = 0;

/** @param {Event} event */
const held = ({ target }) => (target instanceof Element ? target.closest("button.hold") : null);

function letGo() {
  clearTimeout(timer);
  document.querySelector(".holding")?.classList.remove("holding");
}

addEventListener("pointerdown", (event) => {
  const button = held(event);
  if (!(button instanceof HTMLElement)) return;
  letGo();
  button.classList.add("holding");
  timer = setTimeout(() => {
    letGo();
    button.click();
  }, HOLD_MS);
});
addEventListener("pointerup", letGo);
addEventListener("pointercancel", letGo);
addEventListener("contextmenu", (event) => held(event) && event.preventDefault());
addEventListener(
  "click",
  (event) => {
    if (!held(event) || !event.detail) return;
    event.preventDefault();
    event.stopPropagation();
  },
  { capture: true },
);

export {};
