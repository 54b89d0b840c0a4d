// Keeps the socket open. It reconnects by itself, and sends each command until it has been answered.

import { opening } from "./telegram.js";

/** @import {Given, Farewell, Place, Said, Sent} from "../wire" */

const QUIET_MS = 8000; // before asking whether the link is still there
const ANSWER_MS = 7000;
const CONNECT_MS = 20000;
const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 3000;
const REFUSED_RETRY_MS = 5000;
const STALE_MS = 30000; // after which only a move is still worth sending
const PLAYS_CARDS = /:act:.* (play|lay|return) /; // which is worth sending however late

/**
 * @typedef {object} Listener
 * @property {(frame: Sent) => void} hear
 * @property {() => void} cutOff
 * @property {() => boolean} isLooking
 * @property {() => Place} place
 */

export class Link {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<string, {frame: Given, at: number}>} */
  #unanswered = new Map();
  #isGreeted = false;
  #isAsking = false;
  #isDismissed = false;
  #hasBeenGreeted = false;
  #isPlaceStale = false; // The hello that is on its way names a place that has since been left.
  /** @type {Said | null} */
  #afterGreeting = null;
  #retryMs = FIRST_RETRY_MS;
  #timer = 0;
  #listener;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
    addEventListener("online", () => this.check());
    this.#connect();
  }

  /** @param {Omit<Given, "id" | "type">} command */
  command(command) {
    const id = crypto.getRandomValues(new Uint32Array(3)).join("-").padEnd(8, "0");
    /** @type {Given} */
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

  /**
   * Telegram may have raised this page instead of opening the one whose button was tapped.
   * @param {number} unusedMs
   */
  raised(unusedMs) {
    /** @type {Said} */
    const frame = { type: "raised", unused_ms: unusedMs };
    this.#afterGreeting = frame; // in case the socket has died in the background
    if (this.#isGreeted) this.say(frame);
    this.check();
  }

  /** @param {Place} place */
  visit(place) {
    this.#afterGreeting = null;
    this.#isPlaceStale = !this.#isGreeted;
    this.#ask({ type: "visit", ...place });
  }

  /** @param {Said} frame */
  #ask(frame) {
    if (!this.#isGreeted) return;
    this.say(frame);
    if (!this.#isAsking) this.#after(ANSWER_MS, () => this.#drop());
    this.#isAsking = true;
  }

  #connect() {
    const address = new URL(`${document.documentElement.dataset.folder}/socket`, location.href);
    const socket = new WebSocket(address.href.replace(/^http/, "ws"));
    this.#socket = socket;
    this.#after(CONNECT_MS, () => this.#drop());
    socket.onopen = () => {
      const looking = this.#listener.isLooking();
      const place = this.#listener.place();
      // A rematch may have begun while the link was down.
      const or_own = this.#hasBeenGreeted && Boolean(place.table) && !place.screen;
      this.#isPlaceStale = false;
      this.say({ type: "hello", launch: opening.launch, looking, or_own, ...place });
    };
    socket.onmessage = ({ data }) => this.#hear(JSON.parse(data));
    socket.onclose = () => this.#drop();
  }

  /** @param {Sent} frame */
  #hear(frame) {
    if (frame.type === "farewell") return this.#turnedAway(frame);
    this.#retryMs = FIRST_RETRY_MS;
    this.#isAsking = false;
    this.#after(QUIET_MS, () => this.#ask({ type: "ping" }));
    if (frame.type === "answer") this.#unanswered.delete(frame.id);
    if (!this.#isGreeted) {
      this.#isGreeted = this.#hasBeenGreeted = true;
      if (this.#isPlaceStale) this.visit(this.#listener.place());
      this.#sendAgain();
      if (this.#afterGreeting) this.say(this.#afterGreeting);
    }
    this.#afterGreeting = null;
    this.#listener.hear(frame);
  }

  /** @param {Farewell} frame */
  #turnedAway(frame) {
    this.#isDismissed = !frame.retry;
    this.#retryMs = REFUSED_RETRY_MS;
    this.#afterGreeting = null;
    this.#drop();
    this.#listener.hear(frame);
  }

  #sendAgain() {
    for (const { frame, at } of this.#unanswered.values()) {
      if (PLAYS_CARDS.test(frame.command) || Date.now() - at < STALE_MS) this.#ask(frame);
      else this.#unanswered.delete(frame.id);
    }
  }

  #close() {
    if (this.#socket) {
      this.#socket.onclose = this.#socket.onmessage = null;
      this.#socket.close();
    }
    this.#socket = null;
    this.#isGreeted = this.#isAsking = false;
  }

  #drop() {
    this.#close();
    this.#listener.cutOff();
    // Retries are spread out, so that a restarted server does not get every page in one instant.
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
