// The socket. It mends itself, and sends again whatever has not been answered.

import { Patches } from "./patches.js";

/** @import {Reply, Request} from "../protocol.js" */

/** @typedef {Extract<Request, {id: string}>} SureRequest One that must arrive, and must count only once. */
/**
 * @template T
 * @typedef {T extends unknown ? Omit<T, "id"> : never} WithoutId
 */

const NOT_INVITED = 4403;
/** The server pings every three seconds, so a longer silence is a dead link. */
const SILENCE_MS = 8000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 2000;

export class Connection {
  /** @type {Map<string, SureRequest>} */
  unanswered = new Map();
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {Request[]} What was asked for while the link was down. */
  #unsent = [];
  #timer = 0;
  #retry = FIRST_RETRY_MS;

  /**
   * @param {() => string} address
   * @param {(reply: Reply) => void} onReply
   * @param {(online: boolean) => void} onChange
   * @param {() => void} onOpen
   */
  constructor(address, onReply, onChange, onOpen) {
    this.address = address;
    this.onReply = onReply;
    this.onChange = onChange;
    this.onOpen = onOpen;
    // A phone that wakes up may hold a socket that only looks open.
    document.addEventListener("visibilitychange", () => document.hidden || this.open());
    addEventListener("online", () => this.open());
    this.open();
  }

  /** @param {Request} request It waits for the link, if that is down. */
  send(request) {
    if (!this.sendNow(request)) this.#unsent.push(request);
  }

  /**
   * @param {Request} request One that would mean nothing later.
   * @returns {boolean} Whether it was sent.
   */
  sendNow(request) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(request));
    return true;
  }

  /** @param {WithoutId<SureRequest>} request */
  sendSurely(request) {
    // `crypto.randomUUID` is withheld over plain HTTP.
    const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
    this.unanswered.set(id, { ...request, id });
    this.sendNow({ ...request, id });
  }

  /** A new link starts with a whole frame. */
  open() {
    const address = new URL(this.address());
    address.searchParams.set("patches", "");
    const [socket, patches] = [new WebSocket(address.href), new Patches()];
    const old = this.#socket;
    this.#socket = socket;
    old?.close();
    this.#reopenAfter(SILENCE_MS);
    socket.onopen = () => {
      this.onOpen();
      for (const request of [...this.unanswered.values(), ...this.#unsent.splice(0)]) this.sendNow(request);
    };
    socket.onmessage = (event) => {
      for (const line of event.data.split("\n"))
        if (socket === this.#socket) this.#receive(JSON.parse(line), patches);
    };
    socket.onclose = (event) => {
      if (socket !== this.#socket) return;
      if (event.code === NOT_INVITED) return location.reload();
      this.onChange(false);
      this.#reopenAfter(this.#retry);
      this.#retry = Math.min(2 * this.#retry, LONGEST_RETRY_MS);
    };
  }

  /**
   * @param {Reply} reply
   * @param {Patches} patches
   */
  #receive(reply, patches) {
    if (reply.type === "frame") {
      this.#retry = FIRST_RETRY_MS;
      patches.restore(reply);
    }
    this.#reopenAfter(SILENCE_MS);
    this.onChange(true);
    if (reply.type !== "ping") this.onReply(reply);
    else if (reply.number) this.sendNow({ type: "pong", number: reply.number });
  }

  /** @param {number} ms */
  #reopenAfter(ms) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.onChange(false);
      this.open();
    }, ms);
  }
}
