// Draws the buttons that the server offers, and the panels that open on demand.

import { controlButton } from "../common/controls.js";
import { button, byId, element, fill, labelled } from "../common/dom.js";
import { isSecondTap } from "../common/taps.js";
import { HOME } from "../common/trail.js";
import { fan, paragraphs, withPips } from "./cards.js";
import { choose, preferences } from "./preferences.js";

/** @import {App} from "../common/main.js" */
/** @import {CardPicker} from "./picker.js" */
/** @import {Preference} from "./preferences.js" */
/** @import {ShuffleChecker} from "./shuffles.js" */
/** @import {Control, Fold} from "../wire" */

/**
 * Names a button by its command, less the value that it would set, and a heading by its text.
 * @param {Element | null} node
 */
function roleOf(node) {
  return node?.getAttribute("data-does")?.split("=")[0] ?? node?.textContent;
}

export class Menus {
  #app;
  #panel;
  #state;
  #shuffles;
  /** @type {string | undefined} */
  #unfolded;

  /**
   * @param {App} app
   * @param {ShuffleChecker} shuffles
   */
  constructor(app, shuffles) {
    const { state, trail } = app;
    this.#shuffles = shuffles;
    this.#app = app;
    this.#panel = app.panel;
    this.#state = state;
    byId("to-home").onclick = () => trail.go(HOME);
    byId("which-table").onclick = () => {
      const waiting = state.other_tables.filter(({ is_urgent }) => is_urgent);
      if (waiting[0] && waiting.length === 1) this.#goTo(waiting[0].table);
      else this.askWhichTable();
    };
    byId("menu").onclick = () => this.#menu();
    byId("score").onclick = () => this.#sheet();
    byId("pack").onclick = () => this.#open(this.#words.facts, ...paragraphs(state.facts));
    byId("last-trick").onclick = () => this.#lastTrick();
    byId("signals").onclick = () =>
      this.#open(state.menus.audience, this.#grid(state.menus.signals));
    byId("remarks").onclick = () =>
      this.#open(this.#words.remarks, this.#grid(state.menus.remarks));
  }

  get #words() {
    return this.#state.vocabulary.words;
  }

  /** @param {CardPicker} picker */
  drawControls(picker) {
    const { controls, hand, heading, lobby, menus, outcome, frame } = this.#state;
    byId("controls").classList.toggle("kept", Boolean(hand && (hand.several || heading.solo)));
    const label = picker.isQueued ? this.#state.frame.labels.cancel : this.#words.play;
    const does = picker.isQueued ? "" : hand?.is_offer ? "answer" : "play";
    const play = picker.needsButton ? { label, does, disabled: !picker.picked.length } : null;
    byId("controls").classList.toggle("few", controls.length < 3);
    const folds = menus.folds.map((own) => own.label);
    const isClosed = Boolean(outcome?.final && !controls.length);
    fill(
      byId("controls"),
      [heading.table, controls, play, lobby?.controls, folds, isClosed],
      () => {
        const style = picker.isQueued ? "plain" : "main";
        const own = Object.assign(
          button(style, () => picker.confirm(), label),
          { disabled: play?.disabled },
        );
        own.dataset.does = does;
        const inviting = (lobby?.controls ?? []).map((control) => this.#button(control));
        const choosing = folds.map((name) => button("plain", () => this.#unfold(name), name));
        const lobbyRows = [choosing, inviting].map((row) => element("div", "grid", ...row));
        const leave = () => isSecondTap() || this.#app.trail.go(HOME);
        const home = isClosed ? button("plain", leave, frame.labels.home) : "";
        if (home) home.dataset.does = "home";
        return [
          ...lobbyRows,
          ...controls.map((control) => this.#button(control)),
          play ? own : home,
        ];
      },
    );
  }

  /** Shows the new values on a panel of options that is open. */
  drawFold() {
    const fold = this.#state.menus.folds.find(({ label }) => this.#panel.shows(label));
    const old = byId("sheet").querySelector(".fold");
    if (fold && old) {
      const opened = [...old.querySelectorAll("details[open] summary")].map((s) => s.textContent);
      const focused = old.contains(document.activeElement) && roleOf(document.activeElement);
      const groups = this.#groups(fold, opened);
      old.replaceWith(groups);
      const reachable = [
        ...groups.querySelectorAll("button"),
        ...groups.querySelectorAll("summary"),
      ];
      reachable.find((own) => roleOf(own) === focused)?.focus();
    } else if (this.#panel.shows(this.#unfolded)) this.#panel.close();
  }

  askWhichTable() {
    const { heading, other_tables } = this.#state;
    const going = other_tables.map(({ table, name, state, awaits }) =>
      button(
        `plain noted${awaits ? " yours" : ""}`,
        () => this.#goTo(table),
        name,
        element("small", "", state),
      ),
    );
    const staying = button("main", () => this.#panel.close(), heading.name);
    staying.setAttribute("aria-current", "true");
    this.#open(this.#words.which_table, staying, ...going);
  }

  /** @param {string} table */
  #goTo(table) {
    this.#panel.close();
    this.#app.trail.go({ table, screen: "", group: 0 });
  }

  /**
   * @param {string} title
   * @param {(Node | string)[]} children
   */
  #open(title, ...children) {
    this.#panel.open({ title, close: this.#state.frame.labels.close }, ...children);
  }

  /** @param {Control} control */
  #button(control, staysOpen = false) {
    return controlButton(this.#app, control, { words: withPips, staysOpen });
  }

  /** @param {Control[]} controls */
  #grid(controls) {
    return element("div", "grid", ...controls.map((control) => this.#button(control)));
  }

  /**
   * @param {Fold} fold
   * @param {(string | null)[]} opened the labels of the groups that are to be unfolded
   */
  #groups({ groups, stays_open }, opened = []) {
    const drawn = groups.map(({ label, controls }) => {
      const grid = element("div", "grid", ...controls.map((own) => this.#button(own, stays_open)));
      if (!label) return grid;
      const folded = element("details", "", element("summary", "", label), grid);
      return Object.assign(folded, { open: opened.includes(label) });
    });
    return element("div", "fold", ...drawn);
  }

  /** @param {string} label */
  #unfold(label) {
    const fold = this.#state.menus.folds.find((own) => own.label === label);
    if (!fold) return;
    this.#unfolded = label;
    const heading = { title: label, close: this.#state.frame.labels.close, subject: label };
    this.#panel.open(heading, this.#groups(fold));
  }

  #menu() {
    const { heading, menus, score } = this.#state;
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
    this.#open(heading.name, ...switches, sheet, this.#grid(menus.rest));
  }

  #lastTrick() {
    const { last_trick: trick, seats, vocabulary } = this.#state;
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
    const { score, sheet, outcome } = this.#state;
    if (!score) return;
    const cell = (/** @type {Node | string} */ child, className = "") =>
      element("td", className, child);
    const names = score.sides.map(({ side, name }) => element("th", `side-${side}`, name));
    const rows = sheet.map(({ cells, note, review }, place) => {
      const way = review && this.#button({ ...review, label: "🔍" });
      const figures = cells.map((figure) => cell(figure, "figure"));
      const number = `${place + 1}\u00a0${this.#shuffles.markOf(place + 1)}`.trim();
      return element(
        "tr",
        "",
        cell(number, "note"),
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
    const checked = paragraphs(this.#shuffles.linesOn(sheet.length));
    this.#open(score.title, element("div", "wide", table), ...latest, ...checked);
  }
}
