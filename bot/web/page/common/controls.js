// Makes a button of a choice that the server has offered.

import { button, element } from "./dom.js";
import { isSecondTap, spendTap } from "./taps.js";
import { openLink } from "./telegram.js";

/** @import {App} from "./main.js" */
/** @import {Control} from "../wire" */

/**
 * @typedef {object} Manner
 * @property {(text: string) => (Node | string)[]} [words] draws a label
 * @property {boolean} [staysOpen] whether the panel stays open after the choice
 */

/**
 * @param {App} app
 * @param {Control} control
 * @param {Manner} manner
 */
export function controlButton(app, control, { words = (text) => [text], staysOpen = false } = {}) {
  const { panel, state } = app;
  const press = () => {
    if (isSecondTap()) return;
    if (control.link) return openLink(control.link);
    if (control.copies) return copy(app, control.copies);
    // A warning may be read for so long that another deal begins.
    const position = state.hand?.position ?? "";
    const send = () => {
      spendTap();
      if (!staysOpen) panel.close();
      app.send(control.command, position);
    };
    if (!control.warning) return send();
    const { cancel, close } = state.frame.labels;
    const answers = [
      button("plain", () => panel.close(), cancel),
      button("danger", send, control.sure),
    ];
    const warning = element("p", "", ...words(control.warning));
    panel.open({ title: control.label, close }, warning, element("div", "grid", ...answers));
  };
  const node = button(control.style, press, ...words(control.label));
  if (control.note) node.append(element("small", "", ...words(control.note)));
  node.classList.toggle("noted", Boolean(control.note));
  node.dataset.does = control.command;
  return node;
}

/**
 * Where the clipboard is closed to the page, the text is shown to be copied by hand.
 * @param {App} app
 * @param {string} text
 */
async function copy({ panel, state, toast }, text) {
  const { copied, close, title } = state.frame.labels;
  try {
    await navigator.clipboard.writeText(text);
    toast(copied);
  } catch {
    panel.open({ title, close }, element("p", "selectable", text));
  }
}
