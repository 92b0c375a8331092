// What the window itself says, over the page: how far loading has come, and why it cannot go on.

const root = document.documentElement;
const progress = /** @type {HTMLElement} */ (document.querySelector("#progress"));
const bar = /** @type {HTMLProgressElement} */ (progress.querySelector("progress"));
const figure = /** @type {HTMLElement} */ (progress.querySelector("b"));

/**
 * In bytes; or, while Python starts, in steps.
 * @typedef {{state: "fetching" | "offline" | "starting" | "updating", done: number, all: number}} Progress
 */

/** @param {Progress} [now] Without it, nothing is being waited for. */
export function showProgress(now) {
  progress.hidden = !now;
  if (!now) return;
  const { state, done, all } = now;
  /** @type {(bytes: number) => string} */
  const megabytes = (bytes) =>
    (bytes / 1e6).toLocaleString(root.lang, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
  progress.dataset.state = state;
  figure.textContent =
    state === "fetching" || state === "offline" ? `${megabytes(done)} / ${megabytes(all)} MB` : "";
  bar.value = done / all;
}

/** @param {string} name That of a section of `index.html`. */
export function showNotice(name) {
  root.dataset.notice = name;
  /** @type {HTMLElement | null} */ (
    document.querySelector(`div[lang=${root.lang}] > [data-notice=${name}] button`)
  )?.focus();
}

/** One about a file belongs to the page that asked for it. */
export function leavePage() {
  if (root.dataset.notice === "not-fetched") delete root.dataset.notice;
}

addEventListener("click", ({ target }) => {
  const does = target instanceof HTMLElement && target.dataset.does;
  if (does === "reload") location.reload();
  if (does === "close") delete root.dataset.notice;
});
