// Shows the lessons for this decision one at a time, so that some of the table stays in sight.

import { paragraphs } from "./cards.js";
import { button, byId, fill } from "./dom.js";
import { isSecondTap } from "./taps.js";

/** @import {State} from "./wire" */

export class Lessons {
  #node = byId("lesson");
  #putAway = 0;
  #putAwayAt = Number.NEGATIVE_INFINITY;
  #decision = "";

  /** How many the pupil has had in sight. The present one may be waiting behind a deal's outcome. */
  get read() {
    return this.#putAway + (this.#node.offsetHeight ? 1 : 0);
  }

  /** @param {State} state */
  draw(state) {
    const { lessons, hand, heading, vocabulary } = state;
    const decision = JSON.stringify([heading.table, hand?.position, lessons]);
    if (decision !== this.#decision) [this.#decision, this.#putAway] = [decision, 0];
    const [present, next] = lessons.slice(this.#putAway);
    const label = next ? vocabulary.words.next_lesson : vocabulary.words.understood;
    const goOn = () => {
      if (isSecondTap(this.#putAwayAt)) return;
      this.#putAway += 1;
      this.#putAwayAt = performance.now();
      this.draw(state);
    };
    fill(this.#node, [decision, this.#putAway], () =>
      present ? [...paragraphs([present]), button("main", goOn, label)] : [],
    );
  }
}
