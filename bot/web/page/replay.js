// Shows a finished deal with every hand open, to step through.

import { fan, paragraphs } from "./cards.js";
import { button, element } from "./dom.js";

/** @import {Panel} from "./panel.js" */
/** @import {Moment, Replay as Frame, Vocabulary} from "./wire" */

/**
 * @param {Frame} frame
 * @param {Moment} moment
 * @param {Vocabulary} vocabulary
 */
function rows({ seats, viewer, trumps }, { hands, trick, better }, vocabulary) {
  return seats.map((_, place) => {
    const seat = (viewer + place) % seats.length;
    const cards = hands[seat] ?? [];
    const held = fan({ cards, trumps, face_down: 0 }, vocabulary);
    for (const [own, card] of cards.entries())
      held.children[own]?.classList.toggle("better", better.includes(card));
    const play = trick?.plays.find((own) => own.seat === seat);
    return element(
      "div",
      `replay-row side-${seats[seat]?.side}`,
      element("span", "name", seats[seat]?.name ?? ""),
      element("span", "held", held),
      element(
        "span",
        trick?.winner === seat ? "laid best" : "laid",
        play ? fan(play, vocabulary) : "",
      ),
    );
  });
}

export class Replay {
  /** @type {Frame | null} */
  #frame = null;
  #at = 0;
  #draw = () => {};
  #panel;

  /** @param {Panel} panel */
  constructor(panel) {
    this.#panel = panel;
    addEventListener("keydown", ({ key }) => {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
      if (step && this.isShown) this.#go(this.#at + step);
    });
  }

  get isShown() {
    return this.#panel.shows(this.#frame?.id);
  }

  /**
   * The judged frame takes the place of the first, and does not reopen a panel that was closed.
   * @param {Frame} frame
   * @param {Vocabulary} vocabulary
   */
  show(frame, vocabulary) {
    const isNew = frame.id !== this.#frame?.id;
    this.#frame = frame;
    if (isNew) this.#open(frame, vocabulary);
    this.#go(isNew ? 0 : this.#at);
  }

  /**
   * @param {Frame} first
   * @param {Vocabulary} vocabulary
   */
  #open(first, vocabulary) {
    const { words } = vocabulary;
    const [table, said] = [element("div", "replay"), element("div", "replay-words")];
    table.style.setProperty("--rows", `${first.seats.length}`);
    said.setAttribute("aria-live", "polite");
    const slider = Object.assign(element("input", ""), {
      type: "range",
      max: `${first.moments.length - 1}`,
    });
    slider.setAttribute("aria-labelledby", "panel-title");
    slider.oninput = () => this.#go(slider.valueAsNumber);
    slider.onkeydown = (event) => event.stopPropagation();
    const mistake = button("danger", () => this.#go(this.#nextMistake()), words.to_mistake);
    const steps = element(
      "div",
      "steps",
      button("plain", () => this.#go(this.#at - 1), words.earlier),
      mistake,
      button("main", () => this.#go(this.#at + 1), words.later),
    );
    this.#draw = () => {
      const [frame, moment] = [this.#frame, this.#frame?.moments[this.#at]];
      if (!frame || !moment) return;
      const lines = [[moment.caption, moment.trick?.caption].filter(Boolean).join(" · ")];
      table.replaceChildren(...rows(frame, moment, vocabulary));
      said.replaceChildren(...paragraphs([...lines, moment.mistake || frame.verdict]));
      said.classList.toggle("mistake", Boolean(moment.mistake));
      slider.valueAsNumber = this.#at;
      // Its room is kept, or it would come under a finger that is stepping through.
      mistake.style.visibility = this.#nextMistake() < 0 ? "hidden" : "";
    };
    this.#panel.open(
      { title: first.title, close: words.close, subject: first.id },
      table,
      element("div", "replay-foot", said, slider, steps),
    );
  }

  #nextMistake() {
    const places =
      this.#frame?.moments.flatMap(({ mistake }, place) => (mistake ? [place] : [])) ?? [];
    return places.find((place) => place > this.#at) ?? places[0] ?? -1;
  }

  /** @param {number} place */
  #go(place) {
    this.#at = Math.max(0, Math.min(place, (this.#frame?.moments.length ?? 1) - 1));
    this.#draw();
  }
}
