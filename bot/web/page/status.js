// Shows the score, the stock, the prompt, and how a deal came out.

import { back, face, paragraphs, pip, withPips } from "./cards.js";
import { button, byId, element, fill, labelled } from "./dom.js";
import { TAKEN_STAYS_MS } from "./trick.js";

/** @import {Control, PackShown, Score, State, Vocabulary} from "./wire" */

const TOAST_MS = 4000;
const READING_MS = 90; // Each letter takes this long to read.
const DEAL_OUTCOME_MS = 7000;
const LEAST_OUTCOME_MS = 2500; // before it gives way to cards that the viewer must answer

/** @param {Score} score */
function standings({ sides }) {
  return sides.map(({ side, name, figure, detail }) =>
    element(
      "span",
      `standing side-${side}`,
      element("b", "", figure),
      element("span", "who", element("span", "", name), element("small", "", detail)),
    ),
  );
}

/**
 * @param {PackShown} pack
 * @param {Vocabulary} vocabulary
 */
function stock({ trump, stock, shown }, vocabulary) {
  return [
    element("span", "trump-suit", pip(trump)),
    shown ? element("span", stock ? "shown under" : "shown", face(shown, vocabulary)) : "",
    stock ? element("span", "stock", back(), element("b", "", `${stock}`)) : "",
  ];
}

export class StatusDisplay {
  /** @type {string | undefined} */
  #outcomeKey;
  #outcomeTimer = 0;
  #isFeltNeeded = false;
  #toastTimer = 0;

  /**
   * @param {State} state
   * @param {string} prompt
   */
  draw(state, prompt) {
    const { heading, score, pack, vocabulary, turn, notes, menus } = state;
    const { words } = vocabulary;
    document.documentElement.lang = vocabulary.language;
    byId("table").dataset.seats = `${state.seats.length}`;
    byId("title").textContent = [heading.title, score?.title].filter(Boolean).join(" · ");
    fill(byId("score"), [score, heading.where], () =>
      score ? [element("span", "unseen", words.sheet), ...standings(score)] : [heading.where],
    );
    byId("score").dataset.sides = `${score?.sides.length ?? 0}`;
    fill(byId("pack"), [pack, vocabulary.language], () => (pack ? stock(pack, vocabulary) : []));
    fill(byId("notes"), notes, () => paragraphs(notes));
    fill(byId("prompt"), prompt, () => withPips(prompt));
    byId("prompt").setAttribute("aria-live", turn.summons ? "assertive" : "polite");
    byId("ask").classList.toggle("yours", turn.summons > 0);
    byId("ask").classList.toggle("nudged", turn.nudged);
    fill(byId("wanted-words"), state.wanted, () => withPips(state.wanted));
    byId("wanted").classList.toggle("yours", Boolean(state.wanted));
    byId("wanted").classList.toggle("nudged", turn.nudged);
    byId("to-table").textContent = words.to_table;
    byId("which-table").textContent = heading.name;
    byId("which-table").hidden = !state.other_tables.length;
    byId("offline").textContent = words.offline;
    labelled(byId("hand"), words.hand);
    labelled(byId("trick"), words.trick);
    /** @type {[id: string, label: string, isThere: unknown][]} */
    const tools = [
      ["menu", words.menu, true],
      ["pack", words.facts, pack],
      ["last-trick", words.last_trick, state.last_trick],
      ["signals", words.signals, menus.signals.length],
      ["remarks", words.remarks, menus.remarks.length],
    ];
    for (const [id, label, isThere] of tools) {
      Object.assign(labelled(byId(id), label), { title: label, hidden: !isThere });
    }
  }

  /**
   * Shows an outcome. A deal's stays briefly over the next deal, and a match's until it is closed.
   * @param {State} state
   * @param {(control: Control) => void} press
   */
  drawOutcome({ outcome, trick, turn, sheet, vocabulary }, press) {
    const review = sheet.at(-1)?.review;
    const node = byId("outcome");
    this.#isFeltNeeded = Boolean(turn.summons && trick && !trick.taken);
    const isFirstLook = this.#outcomeKey === undefined;
    fill(node, [outcome, review], () => {
      if (!outcome) return [];
      const close = labelled(
        button("close", () => node.removeAttribute("class"), "✕"),
        vocabulary.words.close,
      );
      return [
        element("h2", "", outcome.title),
        close,
        ...paragraphs(outcome.lines),
        review ? button("plain", () => press(review), review.label) : "",
      ];
    });
    if (this.#outcomeKey === (outcome?.key ?? "")) return;
    this.#outcomeKey = outcome?.key ?? "";
    clearTimeout(this.#outcomeTimer);
    node.className = "";
    if (!outcome || (isFirstLook && !outcome.final)) return;
    node.className = "coming";
    const show = () => {
      node.className = outcome.final ? "final" : "passing";
      if (!outcome.final && !outcome.teaches) this.#hideOutcomeSoon(performance.now());
    };
    this.#outcomeTimer = setTimeout(show, trick && !isFirstLook ? TAKEN_STAYS_MS : 0);
  }

  /** Forgets the outcome on going to another table, whose last deal is not news. */
  forgetOutcome() {
    this.#outcomeKey = undefined;
  }

  clearFelt() {
    byId("outcome").classList.remove("passing");
    byId("toast").replaceChildren();
  }

  /** @param {number} shownAt */
  #hideOutcomeSoon(shownAt) {
    const stays = this.#isFeltNeeded ? LEAST_OUTCOME_MS : DEAL_OUTCOME_MS;
    if (performance.now() - shownAt >= stays) byId("outcome").classList.remove("passing");
    else this.#outcomeTimer = setTimeout(() => this.#hideOutcomeSoon(shownAt), 250);
  }

  /** @param {string} text */
  toast(text) {
    const node = byId("toast");
    node.replaceChildren(element("span", "", ...withPips(text)));
    clearTimeout(this.#toastTimer);
    this.#toastTimer = setTimeout(
      () => node.replaceChildren(),
      Math.max(TOAST_MS, text.length * READING_MS),
    );
  }
}
