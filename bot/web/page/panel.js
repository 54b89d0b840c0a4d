// The one sheet that slides over the table. Above it stands what the table wants of its reader.

import { rememberLayout } from "./aim.js";
import { button, byId, element, labelled } from "./dom.js";
import { isSecondTap } from "./taps.js";
import { on, post } from "./telegram.js";

export class Panel {
  #dialog = /** @type {HTMLDialogElement} */ (byId("panel"));
  #openedAt = 0;
  /** What it holds, for whoever has more to put there later. */
  subject = "";

  /** @param {() => void} onClose */
  constructor(onClose) {
    byId("to-table").onclick = () => this.close();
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
    this.#dialog.onclose = () => {
      post("setup_back_button", { is_visible: this.isOpen });
      onClose();
    };
    on("back_button_pressed", () => this.close());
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
    post("setup_back_button", { is_visible: true });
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
