// Draws the buttons that the server offers, and the panels that open on demand.

import { fan, paragraphs, withPips } from "./cards.js";
import { button, byId, element, fill, labelled } from "./dom.js";
import { choose, preferences } from "./preferences.js";
import { isSecondTap, spendTap } from "./taps.js";

/** @import {CardPicker} from "./picker.js" */
/** @import {Preference} from "./preferences.js" */
/** @import {Panel} from "./panel.js" */
/** @import {Control, Fold, State} from "./wire" */

/** @typedef {(command: string, position?: string) => string} Send */

/** @param {State} state */
export function positionOf({ hand }) {
  return hand?.position ?? "";
}

export class Menus {
  #panel;
  #state;
  #send;
  #goTo;
  /** @type {string | undefined} */
  #unfolded;

  /**
   * @param {Panel} panel
   * @param {() => State} state
   * @param {Send} send
   * @param {(table: string) => void} goTo
   */
  constructor(panel, state, send, goTo) {
    this.#panel = panel;
    this.#state = state;
    this.#send = send;
    this.#goTo = goTo;
    byId("which-table").onclick = () => this.askWhichTable();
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

  /** @param {CardPicker} picker */
  drawControls(picker) {
    const { controls, hand, heading } = this.#state();
    byId("controls").classList.toggle("kept", Boolean(hand && (hand.several || heading.solo)));
    const label = picker.isQueued ? this.#words.cancel : this.#words.play;
    const does = picker.isQueued ? "" : hand?.is_offer ? "answer" : "play";
    const play = picker.needsButton ? { label, does, disabled: !picker.picked.length } : null;
    fill(byId("controls"), [heading.table, controls, play], () => {
      const style = picker.isQueued ? "plain" : "main";
      const own = Object.assign(
        button(style, () => picker.confirm(), label),
        { disabled: play?.disabled },
      );
      own.dataset.does = does;
      return [...controls.map((control) => this.#button(control)), play ? own : ""];
    });
  }

  /** Shows the new values on a panel of options that is open. */
  drawFold() {
    const fold = this.#state().menus.folds.find(({ label }) => this.#panel.shows(label));
    if (fold) byId("sheet").querySelector(".grid")?.replaceWith(this.#foldGrid(fold));
    else if (this.#panel.shows(this.#unfolded)) this.#panel.close();
  }

  askWhichTable() {
    const { heading, other_tables } = this.#state();
    const going = other_tables.map(({ table, name }) => {
      const go = () => {
        this.#panel.close();
        this.#goTo(table);
      };
      return button("plain", go, name);
    });
    const staying = button("main", () => this.#panel.close(), heading.name);
    staying.setAttribute("aria-current", "true");
    this.#open(this.#words.which_table, staying, ...going);
  }

  /** @param {Control} control */
  press(control) {
    if (isSecondTap()) return;
    spendTap();
    this.#send(control.command);
  }

  /**
   * @param {string} title
   * @param {(Node | string)[]} children
   */
  #open(title, ...children) {
    this.#panel.open({ title, close: this.#words.close }, ...children);
  }

  /** @param {Control} control */
  #button(control, staysOpen = false) {
    const press = () => {
      if (isSecondTap()) return;
      // A warning may be read for so long that another deal begins.
      const position = positionOf(this.#state());
      const send = () => {
        spendTap();
        if (!staysOpen) this.#panel.close();
        this.#send(control.command, position);
      };
      if (!control.warning) return send();
      const cancel = button("plain", () => this.#panel.close(), this.#words.cancel);
      const answers = element("div", "grid", cancel, button("danger", send, control.sure));
      this.#open(control.label, ...paragraphs([control.warning]), answers);
    };
    const node = button(control.style, press, ...withPips(control.label));
    node.dataset.does = control.command;
    return node;
  }

  /** @param {Control[]} controls */
  #grid(controls) {
    return element("div", "grid", ...controls.map((control) => this.#button(control)));
  }

  /** @param {Fold} fold */
  #foldGrid({ controls, stays_open }) {
    return element("div", "grid", ...controls.map((own) => this.#button(own, stays_open)));
  }

  /** @param {string} label */
  #unfold(label) {
    const fold = this.#state().menus.folds.find((own) => own.label === label);
    if (!fold) return;
    this.#unfolded = label;
    const heading = { title: label, close: this.#words.close, subject: label };
    this.#panel.open(heading, this.#foldGrid(fold));
  }

  #menu() {
    const { heading, menus, score } = this.#state();
    const switches = /** @type {Preference[]} */ (Object.keys(preferences)).map((name) => {
      const box = Object.assign(element("input", ""), {
        type: "checkbox",
        checked: preferences[name],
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
    const rest = this.#grid(menus.rest);
    rest.prepend(
      ...menus.folds.map(({ label }) => button("plain", () => this.#unfold(label), label)),
    );
    this.#open(heading.where || this.#words.menu, ...switches, sheet, rest);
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
    const { score, sheet, outcome } = this.#state();
    if (!score) return;
    const cell = (/** @type {Node | string} */ child, className = "") =>
      element("td", className, child);
    const names = score.sides.map(({ side, name }) => element("th", `side-${side}`, name));
    const rows = sheet.map(({ cells, note, review }, place) => {
      const way = review && button("plain", () => this.press(review), "🔍");
      const figures = cells.map((figure) => cell(figure, "figure"));
      return element(
        "tr",
        "",
        cell(`${place + 1}`, "note"),
        ...figures,
        cell(note, "note"),
        cell(way ? labelled(way, `${review.label} ${place + 1}`) : ""),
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
