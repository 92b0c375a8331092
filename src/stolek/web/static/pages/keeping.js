// What is typed into a form outlasts a look at the rules, a switch of language, and a reload.

const KEY = "kept-form";
/** A form that has several addresses names the one that stands for them all. */
const address =
  document.querySelector("[data-kept]")?.getAttribute("data-kept") || location.pathname + location.search;
const fields = /** @type {HTMLInputElement[]} */ ([
  ...document.querySelectorAll("[data-kept] :is(input, select, textarea)"),
]);
const folds = [...document.querySelectorAll("details")];

/** @type {(field: HTMLInputElement) => boolean} */
const isBox = (field) => field.type === "checkbox" || field.type === "radio";
/** @type {(field: HTMLInputElement) => string} Boxes may share a name. */
const idOf = (field) => (isBox(field) ? `${field.name}=${field.value}` : field.name);

let isSent = false;
let isDetour = false;

function keep() {
  if (isSent) return;
  const values = fields.map((field) => [idOf(field), isBox(field) ? field.checked : field.value]);
  const kept = {
    address,
    isDetour,
    values: Object.fromEntries(values),
    open: folds.map((fold) => fold.open),
  };
  sessionStorage.setItem(KEY, JSON.stringify(kept));
}

function restore() {
  const kept = JSON.parse(sessionStorage.getItem(KEY) ?? "null");
  sessionStorage.removeItem(KEY);
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  if (kept?.address !== address || !(kept.isDetour || arrival?.type === "reload")) return;
  for (const field of fields) {
    const value = kept.values[idOf(field)];
    if (typeof value === "string") field.value = value;
    else if (value !== undefined) field.checked = value;
  }
  for (const [place, fold] of folds.entries()) fold.open = kept.open[place];
}

try {
  restore();
  addEventListener("pagehide", keep);
  addEventListener("submit", () => {
    isSent = true;
  });
  addEventListener("click", ({ target }) => {
    isDetour = target instanceof Element && target.closest("[data-keeps-form]") !== null;
  });
} catch {
  // A browser that refuses storage shows the form as the server proposes it.
}

export {};
