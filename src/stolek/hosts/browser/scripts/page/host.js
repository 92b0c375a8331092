// Ties a page to the window around it, which holds Python. It is not a module, so that it runs before those.
{
  const ROOT = new URL(".", /** @type {HTMLScriptElement} */ (document.currentScript).src).href;
  const { stolek: shell } = /** @type {{stolek?: import("../shell/shell.js").Shell}} */ (parent);

  /** The shelf that was shown before Python started lacks the games to carry on. */
  const catchUp = async () => {
    const whole = await (await fetch(ROOT)).text();
    const games = new DOMParser().parseFromString(whole, "text/html").querySelector("#carry-on");
    const filters = document.querySelector("#filters");
    if (games && filters) {
      (await import(`${ROOT}static/taps.js`)).noteScreen();
      const before = filters.getBoundingClientRect().top;
      filters.before(games);
      if (before < 0) scrollBy(0, filters.getBoundingClientRect().top - before);
    }
    delete document.documentElement.dataset.early;
  };

  /** @param {Promise<unknown>} parsed */
  const paintPlainlyFirst = async (parsed) => {
    document.documentElement.classList.add("unpainted");
    await parsed;
    await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
    document.documentElement.classList.remove("unpainted");
    const nearing = new IntersectionObserver(
      (boxes) => {
        for (const { target, isIntersecting } of boxes) if (isIntersecting) target.classList.add("near");
      },
      { root: document, rootMargin: "10%" },
    );
    for (const box of document.querySelectorAll(".boxes li")) nearing.observe(box);
  };

  /** As much of a WebSocket as the table uses. */
  class Socket extends EventTarget {
    static OPEN = 1;
    readyState = 0;
    /** @type {((event: Event) => void) | undefined} */ onopen;
    /** @type {((event: Event) => void) | undefined} */ onmessage;
    /** @type {((event: Event) => void) | undefined} */ onclose;
    #port;

    /** @param {string} address */
    constructor(address) {
      super();
      const { pathname, search } = new URL(address);
      this.#port = shell?.connect(pathname + search);
      if (!this.#port) return;
      this.#port.onmessage = ({ data }) => {
        if (this.readyState > Socket.OPEN) return;
        if (!this.readyState) {
          this.readyState = Socket.OPEN;
          this.#tell(new Event("open"), this.onopen);
        }
        if (typeof data === "string")
          return this.#tell(new MessageEvent("message", { data }), this.onmessage);
        this.readyState = 3;
        this.#tell(new CloseEvent("close", { code: data }), this.onclose);
      };
    }

    /** @type {(event: Event, handler?: (event: Event) => void) => void} */
    #tell(event, handler) {
      this.dispatchEvent(event);
      handler?.(event);
    }

    /** @param {string} text */
    send(text) {
      this.#port?.postMessage(text);
    }

    close() {
      this.readyState = 3;
      this.#port?.postMessage(0);
    }
  }

  Object.assign(window, { WebSocket: Socket });
  if (parent === window) {
    // It has been opened in a tab of its own.
    location.replace(`${new URL("..", ROOT)}#${location.href.slice(ROOT.length - 1)}`);
  } else if (shell) {
    shell.attach(document);
    const { early } = document.documentElement.dataset;
    const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
    if (early === "shelf") paintPlainlyFirst(parsed);
    if (early)
      Promise.all([shell.started, parsed]).then(early === "shelf" ? catchUp : () => location.reload());
    addEventListener("click", (event) => {
      const link = event.target instanceof Element ? event.target.closest("a[data-file]") : null;
      if (!(link instanceof HTMLAnchorElement)) return;
      event.preventDefault();
      shell.save(link.pathname);
    });
  }
}
