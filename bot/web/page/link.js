// Keeps the socket open. It reconnects by itself, and sends each command until it has been answered.

import { keepInAddress, launchData, tableInAddress } from "./telegram.js";

/** @import {Given, Farewell, Said, Sent} from "./wire" */

const QUIET_MS = 8000; // before asking whether the link is still there
const ANSWER_MS = 7000;
const CONNECT_MS = 20000;
const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 3000;
const REFUSED_RETRY_MS = 5000;
const STALE_MS = 30000; // after which only a move is still worth sending
const PLAYS_CARDS = /:act:.* (play|lay|return) /; // which is worth sending however late
const ANY_TABLE = "0"; // no table has this id, so the server finds one of the reader's

/**
 * @typedef {object} Listener
 * @property {(frame: Sent) => void} hear
 * @property {() => void} cutOff
 * @property {() => boolean} isLooking
 * @property {() => boolean} isInSight
 */

export class Link {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<string, {frame: Given, at: number}>} */
  #unanswered = new Map();
  #isGreeted = false;
  #isAsking = false;
  #isDismissed = false;
  #awaitsTable = false;
  #isRefusalShown = false;
  #triesAddress = false; // It asks once more for a table that it has been refused.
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
    else if (this.#awaitsTable ? this.#listener.isInSight() : !this.#isDismissed) this.#connect();
  }

  /**
   * Telegram may have raised this page instead of opening the one whose button was tapped.
   * @param {number} unusedMs
   */
  raised(unusedMs) {
    /** @type {Said} */
    const frame = { type: "raised", unused_ms: unusedMs };
    this.#afterGreeting = frame; // in case the socket has died in the background
    this.#triesAddress = this.#awaitsTable;
    if (this.#isGreeted) this.say(frame);
    this.check();
  }

  /** @param {string} table */
  goTo(table) {
    keepInAddress(table);
    this.#afterGreeting = null;
    this.#close();
    this.#connect();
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
      const table = this.#awaitsTable ? ANY_TABLE : tableInAddress();
      this.say({ type: "hello", launch: launchData, table, looking });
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
      this.#isGreeted = true;
      this.#awaitsTable = this.#triesAddress = this.#isRefusalShown = false;
      this.#sendAgain();
      if (this.#afterGreeting) this.say(this.#afterGreeting);
    }
    this.#afterGreeting = null;
    this.#listener.hear(frame);
  }

  /** @param {Farewell} frame */
  #turnedAway(frame) {
    const isNews = !(this.#isRefusalShown && frame.awaits_table);
    // They may have been given the right to the table in the address since it was refused.
    const isAddressNext = frame.awaits_table && this.#triesAddress;
    this.#isRefusalShown = frame.awaits_table;
    this.#triesAddress = false;
    this.#awaitsTable = frame.awaits_table && !isAddressNext;
    this.#isDismissed = !frame.retry && !frame.awaits_table;
    this.#retryMs = isAddressNext ? FIRST_RETRY_MS : REFUSED_RETRY_MS;
    this.#afterGreeting = null;
    this.#drop();
    if (isNews) this.#listener.hear(frame);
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
