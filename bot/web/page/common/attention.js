// Tracks whether anyone is looking. While nobody is, the chat keeps their hand and nudges them.

import { on } from "./telegram.js";

const UNHEEDED_MS = 10000; // A nudge ignored this long means the page was left open.
const CLICK_MS = 250; // a window that is touched so soon after coming forward was raised by hand
const CLOSING_MS = 1000; // from the touch that closes a panel

/**
 * @typedef {object} Callbacks
 * @property {() => void} onChange of `isLooking`
 * @property {() => void} onRaised
 * @property {() => boolean} isTableCovered
 */

export class Attention {
  #isMinimised = false;
  #isNudged = false;
  #isUnheeded = false;
  #nudgeTimer = 0;
  #raiseTimer = 0;
  #usedAt = Date.now();
  #around;

  /** @param {Callbacks} around */
  constructor(around) {
    this.#around = around;
    document.addEventListener("visibilitychange", () => this.#shownOrHidden());
    on("visibility_changed", ({ is_visible }) => {
      this.#isMinimised = !is_visible;
      this.#shownOrHidden();
    });
    addEventListener("focus", () => this.#cameForward());
    for (const event of ["pointerdown", "keydown"]) addEventListener(event, () => this.#touched());
  }

  get isInSight() {
    return !(document.hidden || this.#isMinimised);
  }

  get isLooking() {
    return this.isInSight && !this.#isUnheeded;
  }

  get unusedMs() {
    return Math.max(Date.now() - this.#usedAt, 0);
  }

  /** @param {boolean} isNudged */
  setNudged(isNudged) {
    this.#isNudged = isNudged;
    clearTimeout(this.#nudgeTimer);
    if (!isNudged || !this.isLooking) return;
    this.#nudgeTimer = setTimeout(() => {
      this.#isUnheeded = true;
      this.#around.onChange();
    }, UNHEEDED_MS);
  }

  /** Call it when a panel has closed. If a touch has closed it, its reader is back at the table. */
  uncovered() {
    if (this.unusedMs < CLOSING_MS) this.#touched();
  }

  /** Someone who carries on in a panel has not heeded a nudge, so the chat must still send its own. */
  #touched() {
    const wasLooking = this.isLooking;
    this.#usedAt = Date.now();
    this.#isMinimised = false;
    if (!(this.#isNudged && this.#around.isTableCovered())) {
      clearTimeout(this.#nudgeTimer);
      this.#isUnheeded = false;
    }
    if (this.isLooking !== wasLooking) this.#around.onChange();
  }

  #shownOrHidden() {
    this.#isUnheeded = false;
    this.#around.onChange();
    if (this.isInSight) this.#cameForward();
  }

  #cameForward() {
    clearTimeout(this.#raiseTimer);
    this.#raiseTimer = setTimeout(() => {
      if (this.unusedMs > 2 * CLICK_MS) this.#around.onRaised();
    }, CLICK_MS);
  }
}
