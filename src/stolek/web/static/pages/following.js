// Whoever is still choosing the evening's next game is taken to it, once somebody else has chosen.

import { ROOT } from "../dom.js";

const ASK_MS = 2000;
const after = new URLSearchParams(location.search).get("after") ?? "";
let hasChosen = false;

async function follow() {
  const answer = await fetch(`${ROOT}/t/${encodeURIComponent(after)}/being-played`).catch(() => undefined);
  const address = answer?.status === 200 ? await answer.text() : "";
  if (address && !hasChosen) location.replace(ROOT + address);
  else setTimeout(follow, ASK_MS);
}

// A form's own answer says where to go.
addEventListener("submit", ({ target }) => {
  hasChosen ||= target instanceof HTMLFormElement && target.method === "post";
});
setTimeout(follow, ASK_MS);
