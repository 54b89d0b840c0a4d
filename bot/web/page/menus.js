// The buttons that the server offers, and the panels that open on demand.

import { fan, paragraphs, withPips } from "./cards.js";
import { choose, comforts } from "./comforts.js";
import { button, byId, element, fill, labelled } from "./dom.js";
import { isSecondTap, spendTap } from "./taps.js";

/** @import {Choice} from "./choice.js" */
/** @import {Comfort} from "./comforts.js" */
/** @import {Panel} from "./panel.js" */
/** @import {Command, Control, State} from "./wire" */

/** @typedef {(name: Command["name"], text: string, position?: string) => string} Send */

export class Menus {
  #panel;
  #state;
  #send;

  /**
   * @param {Panel} panel
   * @param {() => State} state
   * @param {Send} send
   */
  constructor(panel, state, send) {
    this.#panel = panel;
    this.#state = state;
    this.#send = send;
    byId("menu").onclick = () => this.#menu();
    byId("score").onclick = () => this.#sheet();
    byId("pack").onclick = () => this.#open(this.#words.facts, ...paragraphs(state().facts));
    byId("last-trick").onclick = () => this.#lastTrick();
    byId("signals").onclick = () =>
      this.#open(state().menus.audience, this.#grid(state().menus.signals));
    byId("remarks").onclick = () =>
      this.#open(this.#words.remarks, this.#grid(state().menus.remarks));
  }

  get #words() {
    return this.#state().vocabulary.words;
  }

  /** @param {Choice} choice */
  drawControls(choice) {
    const { controls, hand } = this.#state();
    byId("controls").classList.toggle("kept", Boolean(hand?.several));
    const label = choice.isQueued ? this.#words.cancel : this.#words.play;
    const play = choice.needsButton ? { label, disabled: !choice.picked.length } : null;
    fill(byId("controls"), [controls, play], () => {
      const style = choice.isQueued ? "plain" : "main";
      const own = Object.assign(
        button(style, () => choice.confirm(), label),
        { disabled: play?.disabled },
      );
      return [...controls.map((control) => this.#button(control)), play ? own : ""];
    });
  }

  /** @param {number} deal */
  review(deal) {
    if (isSecondTap()) return;
    spendTap();
    this.#send("review", `${deal}`);
  }

  /**
   * @param {string} title
   * @param {(Node | string)[]} children
   */
  #open(title, ...children) {
    this.#panel.open({ title, close: this.#words.close }, ...children);
  }

  /** @param {Control} control */
  #button(control) {
    const press = () => {
      if (isSecondTap()) return;
      // A warning may be read for so long that another deal begins.
      const position = this.#state().hand?.position;
      const send = () => {
        spendTap();
        this.#panel.close();
        this.#send(control.name, control.text, position);
      };
      if (!control.warning) return send();
      const cancel = button("plain", () => this.#panel.close(), this.#words.cancel);
      const answers = element("div", "grid", cancel, button("danger", send, control.sure));
      this.#open(control.label, ...paragraphs([control.warning]), answers);
    };
    return button(control.style, press, ...withPips(control.label));
  }

  /** @param {Control[]} controls */
  #grid(controls) {
    return element("div", "grid", ...controls.map((control) => this.#button(control)));
  }

  #menu() {
    const { heading, menus, score } = this.#state();
    const switches = /** @type {Comfort[]} */ (Object.keys(comforts)).map((name) => {
      const box = Object.assign(element("input", ""), {
        type: "checkbox",
        checked: comforts[name],
      });
      box.onchange = () => choose(name, box.checked);
      return element("label", "switch", this.#words[name], box);
    });
    const sheet = score
      ? element(
          "div",
          "grid",
          button("plain", () => this.#sheet(), this.#words.sheet),
        )
      : "";
    this.#open(heading.where || this.#words.menu, ...switches, sheet, this.#grid(menus.rest));
  }

  #lastTrick() {
    const { last_trick: trick, seats, vocabulary } = this.#state();
    if (!trick) return;
    const plays = trick.plays.map((play) => {
      const name = element(
        "figcaption",
        `side-${seats[play.seat]?.side}`,
        seats[play.seat]?.name ?? "",
      );
      return element(
        "figure",
        play.seat === trick.winner ? "best" : "",
        fan(play, vocabulary),
        name,
      );
    });
    this.#open(
      this.#words.last_trick,
      element("div", "plays", ...plays),
      element("p", "", trick.caption),
    );
  }

  #sheet() {
    const { score, sheet, menus, outcome } = this.#state();
    if (!score) return;
    const cell = (/** @type {Node | string} */ child, className = "") =>
      element("td", className, child);
    const names = score.sides.map(({ side, name }) => element("th", `side-${side}`, name));
    const rows = sheet.map(({ cells, note }, place) => {
      const review = labelled(
        button("plain", () => this.review(place + 1), "🔍"),
        `${menus.review} ${place + 1}`,
      );
      const figures = cells.map((figure) => cell(figure, "figure"));
      return element(
        "tr",
        "",
        cell(`${place + 1}`, "note"),
        ...figures,
        cell(note, "note"),
        cell(menus.review && review),
      );
    });
    const totals = score.sides.map(({ figure }) => cell(figure, "figure"));
    const table = element(
      "table",
      "",
      element("thead", "", element("tr", "", cell(""), ...names, cell(""), cell(""))),
      element("tbody", "", ...rows),
      element("tfoot", "", element("tr", "", cell(""), ...totals, cell(""), cell(""))),
    );
    const latest = outcome ? [element("h3", "", outcome.title), ...paragraphs(outcome.lines)] : [];
    this.#open(score.title, element("div", "wide", table), ...latest);
  }
}
