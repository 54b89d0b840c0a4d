// Shows lessons one at a time: those of the last deal first, and then those for this decision.
// One that is too long for its room comes in parts.

import { button, byId, element, fill } from "../common/dom.js";
import { isSecondTap } from "../common/taps.js";
import { withPips } from "./cards.js";
import { overflows } from "./fit.js";

/** @import {OutcomeDisplay} from "./outcome.js" */
/** @import {State} from "../wire" */

export class Lessons {
  #node = byId("lesson");
  #putAway = 0;
  #putAwayAt = Number.NEGATIVE_INFINITY;
  #decision = "";
  #begun = { lesson: "", wordsRead: 0 };
  #outcome;

  /** @param {OutcomeDisplay} outcome */
  constructor(outcome) {
    this.#outcome = outcome;
  }

  /** How many of this decision's lessons the pupil has had in sight. */
  get read() {
    const isInSight = !this.#outcome.lessons.length && this.#node.childElementCount > 0;
    return this.#putAway + Number(isInSight);
  }

  /** @param {State} state */
  draw(state) {
    const { lessons, hand, heading, vocabulary } = state;
    const decision = JSON.stringify([heading.table, hand?.position, lessons]);
    if (decision !== this.#decision) [this.#decision, this.#putAway] = [decision, 0];
    const waiting = [...this.#outcome.lessons, ...lessons.slice(this.#putAway)];
    const [present, next] = this.#outcome.isPending ? [] : waiting;
    if (this.#begun.lesson !== present) this.#begun = { lesson: present ?? "", wordsRead: 0 };
    const words = present?.split(" ").slice(this.#begun.wordsRead) ?? [];
    const goOn = (/** @type {number} */ shown) => {
      if (isSecondTap(this.#putAwayAt)) return;
      if (shown < words.length) this.#begun.wordsRead += shown;
      else if (this.#outcome.lessons.length) this.#outcome.lessons = this.#outcome.lessons.slice(1);
      else this.#putAway += 1;
      this.#putAwayAt = performance.now();
      this.draw(state);
    };
    const show = (/** @type {number} */ shown) => {
      const isLast = !next && shown === words.length;
      const label = isLast ? vocabulary.words.understood : vocabulary.words.next_lesson;
      const text = words.slice(0, shown).join(" ");
      fill(this.#node, [text, label], () =>
        text
          ? [
              element(
                "p",
                "",
                ...withPips(text),
                " ",
                button("main", () => goOn(shown), label),
              ),
            ]
          : [],
      );
    };
    const hadFocus = this.#node.contains(document.activeElement);
    // A part ends with a sentence if a whole one fits.
    const counts = words.map((_, at) => words.length - at);
    const sentenceEnds = counts.filter((count) => /[.!?]$/.test(words[count - 1] ?? ""));
    for (const shown of [words.length, ...sentenceEnds, ...counts]) {
      show(shown);
      if (!shown || !overflows(byId("board"))) break;
    }
    if (hadFocus) this.#node.querySelector("button")?.focus();
  }
}
