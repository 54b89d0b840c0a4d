// Shows the time left, as a ring round whoever is on turn and a figure beside each prompt.

/** @import {Clock as Due} from "../wire" */

const TICK_MS = 500;
const SHORT_SECONDS = 10;

/** @param {number} seconds */
function written(seconds) {
  const two = (/** @type {number} */ number) => `${Math.floor(number) % 60}`.padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  return minutes < 60
    ? `${minutes}:${two(seconds)}`
    : `${Math.floor(minutes / 60)}:${two(minutes)}:${two(seconds)}`;
}

export class Clock {
  /** @type {Due | null} */
  #due = null;
  #serverAhead = 0; // in seconds; the phone's own clock may be set to anything

  constructor() {
    setInterval(() => this.#draw(), TICK_MS);
  }

  /**
   * @param {Due | null} due
   * @param {number} serverNow
   */
  set(due, serverNow) {
    this.#due = due;
    this.#serverAhead = serverNow - Date.now() / 1000;
    this.#draw();
  }

  #draw() {
    const due = this.#due;
    const left = due ? Math.max(due.due_at - Date.now() / 1000 - this.#serverAhead, 0) : 0;
    for (const figure of document.querySelectorAll(".time")) {
      figure.textContent = due ? written(Math.round(left)) : "";
      figure.classList.toggle("short", left < SHORT_SECONDS);
    }
    document.body.style.setProperty("--time-left", `${due ? Math.min(left / due.seconds, 1) : 1}`);
  }
}
