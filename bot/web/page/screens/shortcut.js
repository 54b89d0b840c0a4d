// Offers a shortcut on the phone's home screen: once on each device, and only after a game.

import { button, element } from "../common/dom.js";
import { store, stored } from "../common/stored.js";
import { on, post } from "../common/telegram.js";

/** @import {State} from "../wire" */

export class ShortcutOffer {
  node = Object.assign(element("section", "paper-block"), { hidden: true });

  /** @param {State} state */
  constructor(state) {
    on("home_screen_checked", ({ status }) => {
      if (!["missed", "unknown"].includes(status) || stored("has offered a shortcut")) return;
      store("has offered a shortcut", true);
      const { shortcut, add_shortcut, no_shortcut } = state.frame.labels;
      const answer = (/** @type {boolean} */ isWanted) => () => {
        this.node.hidden = true;
        if (isWanted) post("add_to_home_screen");
      };
      const answers = [
        button("plain", answer(false), no_shortcut),
        button("main", answer(true), add_shortcut),
      ];
      this.node.replaceChildren(element("p", "", shortcut), element("div", "choices", ...answers));
      this.node.hidden = false;
    });
  }

  consider() {
    if (stored("has held cards") && !stored("has offered a shortcut")) post("check_home_screen");
  }
}
