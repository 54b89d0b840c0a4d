// The socket. It reconnects by itself, and sends each command until it has been answered.

import { launchData, tableInAddress } from "./telegram.js";

/** @import {Command, Said, Sent} from "./wire" */

const QUIET_MS = 8000; // before asking whether the link is still there
const ANSWER_MS = 7000;
const CONNECT_MS = 20000;
const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 3000;
const REFUSED_RETRY_MS = 5000;
const STALE_MS = 30000; // after which only a move is still worth sending

/**
 * @typedef {object} Listener
 * @property {(frame: Sent) => void} hear
 * @property {() => void} cutOff
 * @property {() => boolean} isLooking
 */

export class Link {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<string, {frame: Command, at: number}>} */
  #unanswered = new Map();
  #isGreeted = false;
  #isAsking = false;
  #isDismissed = false;
  #retryMs = FIRST_RETRY_MS;
  #timer = 0;
  #listener;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
    addEventListener("online", () => this.check());
    this.#connect();
  }

  /** @param {Omit<Command, "id" | "type">} command */
  command(command) {
    const id = crypto.getRandomValues(new Uint32Array(3)).join("-").padEnd(8, "0");
    /** @type {Command} */
    const frame = { type: "command", id, ...command };
    this.#unanswered.set(id, { frame, at: Date.now() });
    this.#ask(frame);
    return id;
  }

  /** @param {Said} frame */
  say(frame) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(frame));
  }

  /** After the phone has slept, a socket may look open and be dead. */
  check() {
    if (this.#socket) this.#ask({ type: "ping" });
    else if (!this.#isDismissed) this.#connect();
  }

  /** @param {Said} frame */
  #ask(frame) {
    if (!this.#isGreeted) return;
    this.say(frame);
    if (!this.#isAsking) this.#after(ANSWER_MS, () => this.#drop());
    this.#isAsking = true;
  }

  #connect() {
    const address = new URL(document.body.dataset.socket ?? "", location.href);
    const socket = new WebSocket(address.href.replace(/^http/, "ws"));
    this.#socket = socket;
    this.#after(CONNECT_MS, () => this.#drop());
    socket.onopen = () => {
      const looking = this.#listener.isLooking();
      this.say({ type: "hello", launch: launchData, table: tableInAddress(), looking });
    };
    socket.onmessage = ({ data }) => this.#hear(JSON.parse(data));
    socket.onclose = () => this.#drop();
  }

  /** @param {Sent} frame */
  #hear(frame) {
    if (frame.type === "farewell") {
      this.#isDismissed = !frame.retry;
      this.#retryMs = REFUSED_RETRY_MS;
      this.#drop();
      this.#listener.hear(frame);
      return;
    }
    this.#retryMs = FIRST_RETRY_MS;
    this.#isAsking = false;
    this.#after(QUIET_MS, () => this.#ask({ type: "ping" }));
    if (frame.type === "answer") this.#unanswered.delete(frame.id);
    if (!this.#isGreeted) {
      this.#isGreeted = true;
      this.#sendAgain();
    }
    this.#listener.hear(frame);
  }

  #sendAgain() {
    for (const { frame, at } of this.#unanswered.values()) {
      if (frame.name === "play" || Date.now() - at < STALE_MS) this.#ask(frame);
      else this.#unanswered.delete(frame.id);
    }
  }

  #drop() {
    if (this.#socket) {
      this.#socket.onclose = this.#socket.onmessage = null;
      this.#socket.close();
    }
    this.#socket = null;
    this.#isGreeted = this.#isAsking = false;
    this.#listener.cutOff();
    // Spread out, so that a restarted server does not get every page in one instant.
    this.#after(this.#retryMs * (1 + Math.random() / 2), () => this.check());
    this.#retryMs = Math.min(2 * this.#retryMs, LAST_RETRY_MS);
  }

  /**
   * @param {number} ms
   * @param {() => void} then
   */
  #after(ms, then) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(then, ms);
  }
}
