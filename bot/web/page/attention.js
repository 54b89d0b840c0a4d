// Whether anyone is looking. While nobody is, the chat keeps their hand and nudges them.

import { on } from "./telegram.js";

const UNHEEDED_MS = 10000; // of a nudge, after which the page must have been left open

export class Attention {
  #isMinimised = false;
  #isUnheeded = false;
  #timer = 0;
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
    document.addEventListener("visibilitychange", () => {
      this.#isUnheeded = false;
      onChange();
    });
    on("visibility_changed", ({ is_visible }) => {
      this.#isMinimised = !is_visible;
      this.#isUnheeded = false;
      onChange();
    });
    for (const event of ["pointerdown", "keydown"]) addEventListener(event, () => this.#touched());
  }

  get isLooking() {
    return !(document.hidden || this.#isMinimised || this.#isUnheeded);
  }

  /** @param {boolean} isNudged */
  setNudged(isNudged) {
    clearTimeout(this.#timer);
    if (!isNudged) return;
    this.#timer = setTimeout(() => {
      this.#isUnheeded = true;
      this.#onChange();
    }, UNHEEDED_MS);
  }

  #touched() {
    const wasLooking = this.isLooking;
    clearTimeout(this.#timer);
    this.#isUnheeded = this.#isMinimised = false;
    if (!wasLooking) this.#onChange();
  }
}
