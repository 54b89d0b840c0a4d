// Says how a deal or the match came out. A deal's outcome shrinks to one line once the next deal
// has cards on the felt, and then goes.

import { controlButton } from "../common/controls.js";
import { button, byId, element, fill, labelled } from "../common/dom.js";
import { paragraphs } from "./cards.js";
import { overflows } from "./fit.js";
import { TAKEN_STAYS_MS } from "./trick.js";

/** @import {App} from "../common/main.js" */
/** @import {ShuffleChecker} from "./shuffles.js" */

const DEAL_OUTCOME_MS = 7000;
const LEAST_OUTCOME_MS = 2500; // before it gives way to the reader's turn

export class OutcomeDisplay {
  #node = byId("outcome");
  /** @type {string | undefined} */
  #key;
  /** @type {"" | "coming" | "passing" | "final"} */
  #stage = "";
  #timer = 0;
  #app;
  #shuffles;
  #onChange;
  /** @type {string[]} the lessons of the deal that has ended while the reader watched */
  lessons = [];

  /**
   * @param {App} app
   * @param {ShuffleChecker} shuffles
   * @param {() => void} onChange
   */
  constructor(app, shuffles, onChange) {
    this.#app = app;
    this.#shuffles = shuffles;
    this.#onChange = onChange;
  }

  get isPending() {
    return this.#stage !== "";
  }

  draw() {
    const { outcome, trick, sheet, frame } = this.#app.state;
    const review = sheet.at(-1)?.review;
    const checked = this.#shuffles.linesOn(sheet.length);
    fill(this.#node, [outcome, review, checked], () => {
      if (!outcome) return [];
      const close = labelled(
        button("close", () => this.#setStage(""), "✕"),
        frame.labels.close,
      );
      const way = review ? controlButton(this.#app, review) : "";
      const lines = paragraphs([...outcome.lines, ...checked]);
      return [element("h2", "", outcome.title), close, ...lines, way];
    });
    if (this.#key !== (outcome?.key ?? "")) this.#begin();
    const isPlayedOn = Boolean(trick) && !trick?.key.startsWith(`${sheet.length}/`);
    this.#node.className = this.#stage + (isPlayedOn && this.#stage === "passing" ? " brief" : "");
    byId("table").dataset.outcome = this.#node.className;
    // The last lines matter least, and the score sheet has them all.
    const lines = [...this.#node.querySelectorAll("p")];
    for (const line of lines) line.hidden = false;
    for (const line of this.#stage ? lines.slice(1).reverse() : [])
      line.hidden = overflows(byId("board"));
  }

  /** Forgets the outcome on going to another table, whose last deal is not news. */
  forget() {
    this.#key = undefined;
  }

  /** Call it when the reader plays on. */
  putAway() {
    this.lessons = [];
    if (this.#stage === "passing") this.#setStage("");
  }

  #begin() {
    const { outcome, trick } = this.#app.state;
    const isFirstLook = this.#key === undefined;
    clearTimeout(this.#timer);
    this.#key = outcome?.key ?? "";
    this.lessons = (!isFirstLook && outcome?.lessons) || [];
    this.#stage = !outcome ? "" : !isFirstLook ? "coming" : outcome.final ? "final" : "";
    if (this.#stage !== "coming") return;
    const show = () => {
      this.#setStage(outcome?.final ? "final" : "passing");
      if (!outcome?.final) this.#hideSoon(performance.now());
    };
    this.#timer = setTimeout(show, trick ? TAKEN_STAYS_MS + 400 : 0);
  }

  /** @param {number} shownAt */
  #hideSoon(shownAt) {
    const { turn, trick } = this.#app.state;
    const stays = turn.summons && trick ? LEAST_OUTCOME_MS : DEAL_OUTCOME_MS;
    if (performance.now() - shownAt >= stays) this.#setStage("");
    else this.#timer = setTimeout(() => this.#hideSoon(shownAt), 250);
  }

  /** @param {"" | "passing" | "final"} stage */
  #setStage(stage) {
    clearTimeout(this.#timer);
    this.#stage = stage;
    this.#onChange();
  }
}
