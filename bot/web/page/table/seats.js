// Draws the people at the table, with their cards, their time, and what they say.

import { arrange, byId, centreOf, element, fill, goat, labelled } from "../common/dom.js";
import { back, fan, withPips } from "./cards.js";
import { fitLabels, overflows } from "./fit.js";
import { cardsInARow } from "./layout.js";

/** @import {Scene} from "./felt.js" */
/** @import {Layout} from "./layout.js" */
/** @import {PlayShown, SeatShown} from "../wire" */

/** @param {string} name */
export function initial(name) {
  return /\p{L}|\p{N}|\p{Extended_Pictographic}/u.exec(name)?.[0] ?? "";
}

/**
 * @param {SeatShown} seat
 * @param {number} backs
 */
function portrait({ kind, name }, backs) {
  const letters = name.length <= 3 ? element("small", "", name) : initial(name);
  const face = element(
    "span",
    "avatar",
    kind === "computer" ? goat() : kind === "empty" ? "" : letters,
  );
  const cards = element("span", "backs", ...Array.from({ length: Math.min(backs, 9) }, back));
  cards.style.setProperty("--count", `${cards.childElementCount}`);
  const node = element("span", "portrait", cards, face);
  node.setAttribute("aria-hidden", "true");
  return node;
}

/**
 * @param {SeatShown} seat
 * @param {boolean | undefined} isOnPage
 * @param {Scene} scene
 */
function whereabouts({ kind, away }, isOnPage, { vocabulary: { words } }) {
  if (kind !== "person" || (isOnPage === undefined && !away)) return "";
  const [look, label] = away
    ? ["away", words.away]
    : isOnPage
      ? ["on-page", words.on_page]
      : ["in-chat", words.in_chat];
  const node = Object.assign(element("span", `whereabouts ${look}`), { title: label });
  node.setAttribute("role", "img");
  return labelled(node, label);
}

/**
 * @param {PlayShown} hand
 * @param {number} inARow
 * @param {Scene} scene
 */
function openHand(hand, inARow, { vocabulary, better }) {
  const rows = Math.ceil(hand.cards.length / inARow);
  const width = Math.ceil(hand.cards.length / rows);
  const fans = Array.from({ length: rows }, (_, row) => {
    const cards = hand.cards.slice(row * width, (row + 1) * width);
    const node = fan({ ...hand, cards }, vocabulary);
    for (const [at, card] of cards.entries())
      node.children[at]?.classList.toggle("better", better.includes(card));
    return node;
  });
  return element("span", "held", ...fans);
}

export class Seats {
  #list;
  /** @type {HTMLElement[]} */
  #seats = [];

  /** @param {HTMLElement} list */
  constructor(list) {
    this.#list = list;
  }

  /**
   * @param {Scene} scene
   * @param {Layout} layout
   * @param {boolean} hasMoved whether the layout is a new one
   */
  draw(scene, layout, hasMoved) {
    const { seats, bottom, vocabulary } = scene;
    let isRefilled = false;
    this.#seats = seats.map((seat, number) => {
      const root = this.#seats[number] ?? element("li", "seat", element("div", "person"));
      const {
        x = 0,
        y = 0,
        width = 0,
        height = 0,
      } = layout.people[(number - bottom + seats.length) % seats.length] ?? {};
      Object.assign(root.style, {
        left: `${x}px`,
        top: `${y}px`,
        width: `${width}px`,
        height: `${height}px`,
      });
      root.className = `seat side-${seat.side} is-${seat.kind}`;
      root.classList.toggle("own", number === bottom && scene.holdsCards);
      root.classList.toggle("on-turn", number === scene.turn);
      root.classList.toggle("is-away", seat.away);
      const open = scene.openHands.find((own) => own.seat === number);
      const backs = open ? 0 : (scene.held[number] ?? 0);
      const isOnPage =
        number === bottom && scene.holdsCards ? undefined : scene.onPage?.includes(number);
      const inARow = cardsInARow(width - 4, layout.heldCard);
      const source = [
        seat,
        backs,
        isOnPage,
        open && [open, inARow, scene.better],
        vocabulary.language,
      ];
      fill(/** @type {Element} */ (root.firstElementChild), source, () => {
        isRefilled = true;
        const name = element(
          "span",
          "plate",
          element("span", "name fitted", seat.name),
          whereabouts(seat, isOnPage, scene),
        );
        return [
          portrait(seat, backs),
          name,
          open?.cards.length ? openHand(open, inARow, scene) : "",
        ];
      });
      return root;
    });
    arrange(this.#list, this.#seats);
    if (hasMoved || isRefilled) fitLabels(this.#list);
    if (!hasMoved) return;
    for (const bubble of this.#list.querySelectorAll(".speech"))
      if (overflows(bubble)) bubble.remove();
  }

  /** @param {number} seat */
  pointAt(seat) {
    const root = this.#seats[seat];
    return centreOf(!root || root.classList.contains("own") ? byId("hand") : root);
  }

  /**
   * Puts words over their speaker's portrait, where they can cover no card.
   * @param {number} seat
   * @param {string} text
   * @returns {HTMLElement | null} the bubble, unless there is no room for one
   */
  speak(seat, text) {
    const root = this.#seats[seat];
    if (!root?.offsetHeight || root.classList.contains("own")) return null;
    root.querySelector(".speech")?.remove();
    const bubble = element("p", "speech", element("span", "", ...withPips(text)));
    bubble.setAttribute("role", "status");
    if (!overflows(root.appendChild(bubble))) return bubble;
    bubble.remove();
    return null;
  }
}
