// What the shelf says about this device: whether it is ready for the road, and whether it will keep the games.

import { fetchMissing, report } from "./files.js";

const HAS_PLAYED = "has-played";

/** Those lines of `road.html` that are true, and how much has been fetched. */
const truths = { files: "", percent: "", promise: "" };
const isInstalled =
  matchMedia("(display-mode: standalone)").matches || ("standalone" in navigator && navigator.standalone);
/** @type {Document | undefined} */
let page;

/** @param {Partial<typeof truths>} news */
function tell(news) {
  Object.assign(truths, news);
  const lines = [truths.files, truths.promise, isInstalled ? "" : "in-a-tab"];
  page?.documentElement?.setAttribute("data-road", lines.join(" "));
  page?.documentElement?.style.setProperty("--fetched", JSON.stringify(truths.percent));
}

/** @param {Document} shown */
export function showRoad(shown) {
  page = shown;
  tell({});
}

/** Before Python has started, whose own download comes first. */
export async function lookAtRoad() {
  if (localStorage.getItem(HAS_PLAYED)) await askToKeep(false);
  tell({ files: (await report()).left.length ? "fetching" : "ready" });
}

let isPacking = false;

export async function packForTheRoad() {
  if (isPacking) return;
  isPacking = true;
  try {
    const isKept = await fetchMissing(
      () => true,
      ({ state, done, all }) => {
        const percent = (Math.floor((100 * done) / all) / 100).toLocaleString(document.documentElement.lang, {
          style: "percent",
        });
        tell({ files: state, percent });
      },
    );
    tell({ files: isKept ? "ready" : "no-room" });
  } finally {
    isPacking = false;
  }
}

let hasAsked = false;

/** Firefox asks the user, so this waits until there is a game to keep. */
export function noteAGame() {
  if (hasAsked) return;
  hasAsked = true;
  askToKeep(true);
  try {
    localStorage.setItem(HAS_PLAYED, "yes");
  } catch {
    // The table says that the storage is full.
  }
}

/** @param {boolean} mayAsk */
async function askToKeep(mayAsk) {
  /** @type {(answer: Promise<boolean> | undefined) => Promise<void>} */
  const note = async (answer) => tell({ promise: (await answer?.catch(() => false)) ? "" : "unpromised" });
  await note(navigator.storage?.persisted?.());
  if (mayAsk && truths.promise) await note(navigator.storage?.persist?.());
}
