// Calls between a window and its workers. Each has a channel of its own, for its answer.

/** @typedef {{postMessage(message: unknown, options: StructuredSerializeOptions): void}} Target */

/**
 * @param {Target} target
 * @param {string} name
 * @param {unknown[]} given A port among them is handed over.
 * @returns {Promise<any>}
 */
export function call(target, name, ...given) {
  const { port1, port2 } = new MessageChannel();
  const transfer = [port2, ...given.filter((each) => each instanceof MessagePort)];
  target.postMessage({ name, given }, { transfer });
  return new Promise((resolve, reject) => {
    port1.onmessage = ({ data }) => {
      port1.close();
      if (data.failure) reject(Object.assign(new Error(), data.failure));
      else resolve(data.answer);
    };
  });
}

/**
 * @param {EventTarget} source
 * @param {Record<string, (...given: any[]) => unknown>} handlers
 */
export function takeCalls(source, handlers) {
  source.addEventListener("message", async (event) => {
    const { data, ports } = /** @type {MessageEvent} */ (event);
    try {
      ports[0]?.postMessage({ answer: await handlers[data.name]?.(...data.given) });
    } catch (error) {
      const { name = "Error", message = String(error) } = Object(error);
      ports[0]?.postMessage({ failure: { name, message } });
    }
  });
}
