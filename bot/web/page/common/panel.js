// The one sheet that slides over the page. Above it stands what a table wants of its reader.

import { rememberLayout } from "./aim.js";
import { button, byId, element, labelled } from "./dom.js";
import { isSecondTap } from "./taps.js";

export class Panel {
  #dialog = /** @type {HTMLDialogElement} */ (byId("panel"));
  #openedAt = 0;
  #onToggle;
  /** What it holds, for whoever has more to put there later. */
  subject = "";

  /** @param {() => void} onToggle */
  constructor(onToggle) {
    this.#onToggle = onToggle;
    this.#dialog.onclick = (event) => {
      if (event.target === this.#dialog) this.close();
    };
    // A double tap on whatever opened it would otherwise press what has come under the thumb.
    const ignoreSecondTap = (/** @type {MouseEvent} */ event) => {
      if (!event.detail || !isSecondTap(this.#openedAt)) return;
      event.stopPropagation();
      event.preventDefault();
    };
    this.#dialog.addEventListener("click", ignoreSecondTap, { capture: true });
    this.#dialog.onclose = onToggle;
  }

  /**
   * @param {{title: string, close: string, subject?: string}} heading
   * @param {(Node | string)[]} children
   */
  open({ title, close, subject = "" }, ...children) {
    const heading = Object.assign(element("h2", "", title), { id: "panel-title" });
    const closer = labelled(
      button("close", () => this.close(), "✕"),
      close,
    );
    byId("sheet").replaceChildren(heading, closer, ...children);
    this.subject = subject;
    this.#openedAt = performance.now();
    if (!this.isOpen) this.#dialog.showModal();
    closer.focus();
    this.#onToggle();
  }

  get isOpen() {
    return this.#dialog.open;
  }

  /** @param {string | undefined} subject */
  shows(subject) {
    return this.isOpen && this.subject === subject;
  }

  close() {
    if (this.isOpen) rememberLayout();
    this.#dialog.close();
  }
}
