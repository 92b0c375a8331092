// Asks the server what is new, again and again. Asking also tells it that this device is here.

const PATIENCE_MS = 8000;

/**
 * @param {string} address
 * @param {(answer: {status: number, text: string}) => number} take Gives the milliseconds until the next time.
 * Without a link, the status is 0.
 * @returns {() => void} Asks at once, and drops an answer that is still on its way.
 */
export function keepAsking(address, take) {
  let timer = 0;
  let asking = new AbortController();

  async function ask() {
    clearTimeout(timer);
    asking.abort();
    const own = new AbortController();
    asking = own;
    timer = setTimeout(() => own.abort(), PATIENCE_MS);
    const answer = await fetch(address, { headers: { "stolek-poll": "1" }, signal: own.signal })
      .then(async (response) => ({ status: response.status, text: await response.text() }))
      .catch(() => ({ status: 0, text: "" }));
    if (asking !== own) return;
    clearTimeout(timer);
    timer = setTimeout(ask, take(answer));
  }

  document.addEventListener("visibilitychange", () => document.hidden || ask());
  timer = setTimeout(ask, 1000);
  return ask;
}
