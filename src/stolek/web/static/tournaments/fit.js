// Sets each part of the projector's view as large as it can be, with nothing spilling out of it.

const SMALLEST = 0.15;
const STEP = 0.94;

/** A part names the custom property by which the style sheet scales it. */
export function fit() {
  for (const part of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-fit]"))) {
    for (let scale = 1; scale > SMALLEST; scale *= STEP) {
      document.documentElement.style.setProperty(`--${part.dataset.fit}`, String(scale));
      if (part.scrollHeight <= part.clientHeight + 1) break;
    }
  }
}

fit();
addEventListener("resize", fit);
document.fonts.ready.then(fit);
