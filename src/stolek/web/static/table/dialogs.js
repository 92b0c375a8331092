// Opening and closing the dialogs.

import { find } from "../dom.js";

/**
 * @param {string} id
 * @returns {HTMLDialogElement}
 */
export function dialog(id) {
  return find(`#${id}`);
}

for (const opener of document.querySelectorAll("[data-opens]")) {
  const opened = dialog(opener.getAttribute("data-opens") ?? "");
  opener.addEventListener("click", () => {
    opener.closest("dialog")?.close();
    opened.showModal();
    if (opened.id === "menu") opened.scrollTop = 0;
  });
}
for (const each of document.querySelectorAll("dialog")) {
  each.addEventListener("click", (event) => event.target === each && each.close());
}
