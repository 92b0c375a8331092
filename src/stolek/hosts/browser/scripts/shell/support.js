// Chooses the language, and turns away a browser that cannot run the app. It is written for the oldest of them.
(function () {
  var root = document.documentElement;
  var wishes = String(navigator.languages || navigator.language);
  var isRefused = false;
  try {
    wishes = "".concat(localStorage.getItem("language") || "", ",", wishes);
  } catch (_error) {
    isRefused = true;
  }
  var known = /(?:^|,)(cs|sk|en)/i.exec(wishes);
  root.lang = known && known[0].slice(-2).toLowerCase() !== "en" ? "cs" : "en";
  root.className = root.className.replace("unknown", "");

  function hasModuleWorkers() {
    var isAsked = false;
    /** @type {WorkerOptions} */
    var options = {};
    Object.defineProperty(options, "type", {
      /** @returns {string} */
      get: function () {
        isAsked = true;
        throw new Error("That is all that was wanted.");
      }
    });
    try {
      new Worker("shell/support.js", options);
    } catch (_error) {
      return isAsked;
    }
    return false;
  }

  /** A module with an exception tag, which Pyodide needs. */
  var PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 13, 3, 1, 0, 0];
  var canRun =
    typeof WebAssembly === "object" &&
    typeof DecompressionStream === "function" &&
    typeof Object.hasOwn === "function" &&
    typeof HTMLDialogElement === "function" &&
    WebAssembly.validate(new Uint8Array(PROBE)) &&
    hasModuleWorkers();
  if (!canRun) root.setAttribute("data-notice", "too-old");
  else if (!window.isSecureContext || location.protocol === "file:")
    root.setAttribute("data-notice", "insecure");
  else if (isRefused || !navigator.serviceWorker || !navigator.locks)
    root.setAttribute("data-notice", "refused");
})();
