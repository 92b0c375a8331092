// Small helpers for the page.

/** What comes before every path of ours. It is empty on a server. */
export const ROOT = new URL("..", import.meta.url).pathname.slice(0, -1);

/**
 * The element that a selector must find.
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} [within]
 * @returns {T}
 */
export function find(selector, within = document) {
  const found = within.querySelector(selector);
  if (!found) throw new Error(`The page has no ${selector}`);
  return /** @type {T} */ (found);
}

/** @param {string} template The id of a template that holds one element. */
export function stamp(template) {
  const { content } = /** @type {HTMLTemplateElement} */ (find(`#${template}`));
  return /** @type {HTMLElement} */ (document.importNode(content, true).firstElementChild);
}

/**
 * @param {string} name
 * @param {Record<string, string | number>} [attributes]
 */
export function svg(name, attributes = {}) {
  const element = /** @type {SVGGraphicsElement} */ (
    document.createElementNS("http://www.w3.org/2000/svg", name)
  );
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, String(value));
  return element;
}

/**
 * @param {Element} element
 * @param {string} art Built by the server, which escapes all text in it.
 */
export function draw(element, art) {
  element.innerHTML = art.replaceAll('<image href="/', () => `<image href="${ROOT}/`);
}

/**
 * @param {string} label
 * @param {() => void} onClick
 */
export function button(label, onClick) {
  const element = document.createElement("button");
  element.textContent = label;
  element.addEventListener("click", onClick);
  return element;
}

const RESEND_MS = 5000;

/** @param {HTMLElement} form One that a double tap would send twice, and so lay two tables. */
export function sendOnce(form) {
  let sentAt = Number.NEGATIVE_INFINITY;
  form.addEventListener("submit", (event) => {
    if (event.timeStamp - sentAt < RESEND_MS) event.preventDefault();
    else sentAt = event.timeStamp;
  });
}

/** @param {Element} element */
export function isShown(element) {
  return element.getClientRects().length > 0;
}

/**
 * Sets text only when it differs, or a screen reader would read a live region again.
 * @param {Element} element
 * @param {string} text
 */
export function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * @param {Element} element
 * @param {string} name
 * @param {string | false | undefined} value Anything but a non-empty string removes it.
 */
export function attribute(element, name, value) {
  if (!value) element.removeAttribute(name);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

/**
 * @param {Element} image
 * @param {import("./protocol.js").SeatLine} seat
 */
export function showFace(image, seat) {
  attribute(image, "src", `${ROOT}/cast/${seat.face}.svg`);
  /** @type {HTMLElement} */ (image).style.setProperty("--colour", seat.colour);
}

/**
 * The style sheet shows it where there is room, and only then is it fetched.
 * @param {HTMLElement} element
 * @param {import("./protocol.js").SeatLine | undefined} seat
 */
export function showFigure(element, seat) {
  element.style.setProperty("--figure", seat ? `url("${ROOT}/cast/${seat.figure}.svg")` : "none");
}

const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * Plays an animation, unless the user has asked for less motion.
 * @param {Element} element
 * @param {Keyframe[]} frames
 * @param {number} duration
 * @param {KeyframeAnimationOptions} [options]
 */
export function animate(element, frames, duration, options = {}) {
  if (!stillness.matches) element.animate(frames, { duration, easing: "ease-in-out", ...options });
}
