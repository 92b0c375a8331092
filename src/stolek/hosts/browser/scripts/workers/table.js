// The worker that has the tables, the pages and the database. `bridge.py` is its other half.

import { call, takeCalls } from "../calls.js";
import * as disk from "./disk.js";
import { startPython } from "./python.js";

/** @import {Asked, Answer} from "../shell/answers.js" */

/** Python's `Bridge`. @type {any} */
let bridge;

/** What Python calls. Its objects last only for the call, so they are copied at once. */
const browser = {
  /** @type {(blocks: any, size: number, earlier: any) => Promise<string>} */
  write: (blocks, size, earlier) => disk.write(blocks.toJs(), size, earlier?.toJs()),
  setAside: disk.setAside,
  earlier: disk.earlier,
  forget: disk.forget,
  /** @type {(job: any, apart: boolean) => Promise<Uint8Array>} */
  think: (job, apart) => call(self, "think", job.toJs(), apart),
};

async function stored() {
  const { token, parts } = await disk.open();
  return { token, content: await new Blob(parts).arrayBuffer() };
}

takeCalls(self, {
  /** @type {(root: string, pace: number) => Promise<string>} The notice to show, if any. */
  async start(root, pace) {
    const [python, found] = await Promise.all([
      startPython(["python/games.files", "python/pages.files"]),
      stored().catch((error) => (error?.name === "VersionError" ? "newer" : "refused")),
    ]);
    if (typeof found === "string") return found;
    call(self, "step");
    // Importing makes no garbage, and looking for it takes time.
    const gc = python.pyimport("gc");
    gc.disable();
    bridge = python.pyimport("stolek.hosts.browser.bridge").Bridge(browser);
    call(self, "step");
    gc.freeze();
    gc.enable();
    return bridge.start(new Uint8Array(found.content), found.token, root, pace);
  },

  /** @type {(asked: Asked, language: string) => Promise<Answer>} */
  async answer({ method, target, type, body }, language) {
    const sent = JSON.stringify({ "accept-language": language, "content-type": type ?? "" });
    const reply = await bridge.ask(method, target, sent, new Uint8Array(body));
    const [status, headers, content] = reply.toJs();
    reply.destroy();
    return { status, headers: JSON.parse(headers), body: content };
  },

  /** @type {(target: string, language: string, port: MessagePort) => void} A number closes the socket. */
  connect(target, language, port) {
    const socket = bridge.connect(target, language, (/** @type {string | number} */ message) => {
      port.postMessage(message);
      if (typeof message === "string") return;
      port.close();
      socket.destroy();
    });
    port.onmessage = ({ data }) => (typeof data === "string" ? socket.put(data) : socket.close());
  },
});
