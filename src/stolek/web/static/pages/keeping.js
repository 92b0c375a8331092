// What is typed into a form outlasts a look at the rules, or a switch of language.

const KEY = "kept-form";
const address = location.pathname + location.search;
const fields = /** @type {HTMLInputElement[]} */ ([
  ...document.querySelectorAll("[data-kept] :is(input, select)"),
]);
const folds = [...document.querySelectorAll("details")];

/** @type {(field: HTMLInputElement) => boolean} */
const isBox = (field) => field.type === "checkbox" || field.type === "radio";
/** @type {(field: HTMLInputElement) => string} Boxes may share a name. */
const idOf = (field) => (isBox(field) ? `${field.name}=${field.value}` : field.name);

function keep() {
  const values = fields.map((field) => [idOf(field), isBox(field) ? field.checked : field.value]);
  const kept = { address, values: Object.fromEntries(values), open: folds.map((fold) => fold.open) };
  sessionStorage.setItem(KEY, JSON.stringify(kept));
}

function restore() {
  const kept = JSON.parse(sessionStorage.getItem(KEY) ?? "null");
  sessionStorage.removeItem(KEY);
  if (kept?.address !== address) return;
  for (const field of fields) {
    const value = kept.values[idOf(field)];
    if (typeof value === "string") field.value = value;
    else if (value !== undefined) field.checked = value;
  }
  for (const [place, fold] of folds.entries()) fold.open = kept.open[place];
}

try {
  restore();
  for (const link of document.querySelectorAll("[data-keeps-form]")) link.addEventListener("click", keep);
} catch {
  // A browser that refuses storage shows the form as the server proposes it.
}

export {};
