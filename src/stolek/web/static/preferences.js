// This device's own choices. They are kept as data attributes of the page's root, where styles see them too.

const { dataset } = document.documentElement;

/** @param {string} name */
export function prefers(name) {
  /** @type {HTMLInputElement | null} */
  const box = document.querySelector(`.preferences [name="${name}"]`);
  return Boolean(box?.checked);
}

/** @typedef {"localStorage" | "sessionStorage"} Where The second is this tab's alone. */

/**
 * @param {string} key
 * @param {unknown} value
 * @param {Where} [storage]
 */
export function keep(key, value, storage = "localStorage") {
  try {
    window[storage].setItem(key, JSON.stringify(value));
  } catch {
    // Without storage, a choice lasts as long as the page.
  }
}

/**
 * @param {string} key
 * @param {Where} [storage]
 */
export function kept(key, storage = "localStorage") {
  try {
    return JSON.parse(window[storage].getItem(key) ?? "null");
  } catch {
    return null;
  }
}

for (const field of /** @type {NodeListOf<HTMLInputElement>} */ (
  document.querySelectorAll(".preferences [name]")
)) {
  const isBox = field.type === "checkbox";
  const stored = dataset[field.name];
  if (stored !== undefined && isBox) field.checked = stored === "true";
  else if (stored !== undefined) field.value = stored;
  field.addEventListener("change", () => {
    dataset[field.name] = String(isBox ? field.checked : field.value);
    keep("preferences", { ...dataset });
  });
}

// In the header they lie over the page, and so give way to it as a menu does.
/** @type {HTMLDetailsElement | null} */
const fold = document.querySelector(".masthead .preferences");
addEventListener("click", ({ target }) => {
  if (fold && !(target instanceof Node && fold.contains(target))) fold.open = false;
});
fold?.addEventListener("keydown", ({ key }) => {
  if (key !== "Escape") return;
  fold.open = false;
  fold.querySelector("summary")?.focus();
});
