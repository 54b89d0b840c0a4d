// Draws the viewer's own cards as buttons.

import { arrange, byId, centreOf, element, fill } from "../common/dom.js";
import { face } from "./cards.js";
import { makeDraggable } from "./drag.js";
import { flyIn, shake } from "./motion.js";

/** @import {CardPicker} from "./picker.js" */
/** @import {State} from "../wire" */

const MOST_IN_A_ROW = 9;
const FAN_DEGREES = 2; // between neighbours

export class Hand {
  #root = byId("hand");
  #rows = [element("div", "row"), element("div", "row")];
  /** @type {Map<string, HTMLButtonElement>} */
  #buttons = new Map();
  #picker;

  /** @param {CardPicker} picker */
  constructor(picker) {
    this.#picker = picker;
    this.#root.onkeydown = (event) => this.#moveFocus(event);
  }

  /** @param {State} state */
  draw({ hand, vocabulary, turn }) {
    const { sent, picked, hinted, isQueued } = this.#picker;
    const held = hand?.cards ?? [];
    const cards = held.filter((card) => !sent?.cards.includes(card));
    const before = new Map([...this.#buttons].map(([card, node]) => [card, node.offsetLeft]));
    const focused = [...this.#buttons.values()].findIndex(
      (node) => node === document.activeElement,
    );
    const isAsked = Boolean(hand?.plays.length && turn.summons && !sent);
    this.#root.hidden = !hand;
    this.#root.classList.toggle("empty", !cards.length);
    this.#buttons = new Map(
      cards.map((card) => [card, this.#buttons.get(card) ?? this.#button(card)]),
    );
    for (const [card, node] of this.#buttons) {
      const isTrump = held.indexOf(card) < (hand?.trumps ?? 0);
      const isLegal = isAsked && Boolean(hand?.advised.includes(card));
      const { trump, playable } = vocabulary.words;
      const name = [vocabulary.cards[card], isTrump && trump, isLegal && playable]
        .filter(Boolean)
        .join(", ");
      fill(node, vocabulary.language, () => [
        element("span", "lift", face(card, vocabulary)),
        element("span", "unseen"),
      ]);
      if (node.lastChild) node.lastChild.textContent = name;
      node.setAttribute("aria-pressed", `${picked.includes(card)}`);
      node.dataset.does = this.#picker.effectOf(card);
      node.classList.toggle("trump", isTrump);
      node.classList.toggle("legal", isLegal);
      node.classList.toggle("barred", isAsked && !isLegal);
      node.classList.toggle("queued", isQueued && picked.includes(card));
      node.classList.toggle("hinted", hinted.includes(card));
    }
    this.#layOut();
    this.#slide(before);
    const nodes = [...this.#buttons.values()];
    if (focused >= 0 && !this.#root.contains(document.activeElement))
      (nodes[focused] ?? nodes.at(-1))?.focus();
  }

  /** @param {string} card */
  pointAt(card) {
    return centreOf(this.#buttons.get(card)?.firstElementChild ?? this.#root);
  }

  /** @param {string[]} cards */
  shake(cards) {
    for (const [card, node] of this.#buttons) if (cards.includes(card)) shake(node);
  }

  /** @param {string} card */
  #button(card) {
    const node = Object.assign(element("button", ""), { type: "button" });
    node.dataset.card = card;
    makeDraggable(node, {
      onTap: () => this.#picker.tap(card),
      onThrow: () => this.#picker.throw(card),
    });
    return node;
  }

  #layOut() {
    const nodes = [...this.#buttons.values()];
    const width = nodes.length > MOST_IN_A_ROW ? Math.ceil(nodes.length / 2) : MOST_IN_A_ROW;
    this.#rows.forEach((row, number) => {
      const own = nodes.slice(number * width, (number + 1) * width);
      own.forEach((node, place) => {
        const fromMiddle = place - (own.length - 1) / 2;
        node.style.setProperty("--turn", `${fromMiddle * FAN_DEGREES}deg`);
        node.style.setProperty("--drop", `${0.4 * fromMiddle ** 2}px`);
      });
      arrange(row, own);
    });
    arrange(this.#root, this.#rows);
  }

  /** @param {Map<string, number>} before where each card was, from the left */
  #slide(before) {
    let dealt = 0;
    for (const [card, node] of this.#buttons) {
      const was = before.get(card);
      if (was === undefined) {
        flyIn(node, centreOf(byId("felt")), { scale: 0.5, delay: 45 * dealt++ });
      } else if (was !== node.offsetLeft) {
        const { x, y } = centreOf(node);
        flyIn(node, { x: x + was - node.offsetLeft, y }, { duration: 200 });
      }
    }
  }

  /** @param {KeyboardEvent} event */
  #moveFocus(event) {
    const nodes = [...this.#buttons.values()];
    const at = nodes.findIndex((node) => node === event.target);
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
    if (to !== undefined) nodes.at(to % nodes.length)?.focus();
  }
}
