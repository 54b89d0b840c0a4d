// Draws a card from the shapes in art.svg.

import { element, labelled, shape } from "../common/dom.js";

/** @import {PlayShown, Vocabulary} from "../wire" */

const WORD_WITH_SIGN = /([^\s]*[♠♥♦♣][^\s]*)/u;
const SUIT_SIGN = /([♠♥♦♣])\uFE0F?/u;
/** @type {Record<string, string>} */
const SUIT_OF_SIGN = { "♠": "s", "♥": "h", "♦": "d", "♣": "c" };

/**
 * @param {string} name
 * @param {number} x
 * @param {number} y
 * @param {number} width
 */
function stamp(name, x, y, width, height = width) {
  return shape("use", { href: `#${name}`, x, y, width, height });
}

/**
 * @param {string} className
 * @param {Node[]} parts
 */
function blank(className, ...parts) {
  const paper = shape("rect", { class: "paper", x: 1, y: 1, width: 98, height: 138, rx: 9 });
  const attributes = { class: `card ${className}`, viewBox: "0 0 100 140", "aria-hidden": "true" };
  return shape("svg", attributes, paper, ...parts);
}

/**
 * All that tells one card from another is down its left edge, which a fan leaves in sight.
 * @param {string} card
 * @param {Vocabulary} vocabulary
 */
export function face(card, vocabulary) {
  const [rank = "", suit = ""] = card;
  const index = vocabulary.ranks[rank] ?? rank;
  /** @type {Record<string, string | number>} */
  const squeezed = index.length > 1 ? { textLength: 36, lengthAdjust: "spacingAndGlyphs" } : {};
  const picture = "KQJ".includes(rank)
    ? [stamp(`court-${rank}`, 28, 34, 68, 101)]
    : rank === "A"
      ? [
          shape("circle", { class: "halo", cx: 61, cy: 100, r: 32 }),
          stamp(`suit-${suit}`, 39, 78, 44),
        ]
      : [stamp(`suit-${suit}`, 38, 76, 54)];
  return blank(
    `suit-${suit}`,
    ...picture,
    shape("text", { x: 22, y: 37, ...squeezed }, index),
    stamp(`suit-${suit}`, 8, 45, 28),
  );
}

export function back() {
  return blank("back", stamp("back", 0, 0, 100, 140));
}

/** @param {string} suit */
export function pip(suit) {
  const attributes = { class: `pip suit-${suit}`, viewBox: "0 0 100 100", "aria-hidden": "true" };
  return shape("svg", attributes, stamp(`suit-${suit}`, 0, 0, 100));
}

/**
 * @param {Pick<PlayShown, "cards" | "face_down">} play
 * @param {Vocabulary} vocabulary
 */
export function spoken({ cards, face_down }, vocabulary) {
  const names = cards.map((card) => vocabulary.cards[card]).join(", ");
  return face_down ? `${names || face_down} ${vocabulary.words.face_down}` : names;
}

/**
 * Lays cards side by side, each over the last.
 * @param {Omit<PlayShown, "seat">} play
 * @param {Vocabulary} vocabulary
 */
export function fan(play, vocabulary) {
  const cards = play.cards.length
    ? play.cards.map((card) => face(card, vocabulary))
    : Array.from({ length: play.face_down }, back);
  for (const [place, card] of play.cards.entries())
    cards[place]?.classList.toggle("trump", play.trumps.includes(card));
  const node = element("span", play.face_down && play.cards.length ? "fan down" : "fan", ...cards);
  node.setAttribute("role", "img");
  return labelled(node, spoken(play, vocabulary));
}

/**
 * Returns the text with its suit signs drawn as they are on the cards.
 * @param {string} text
 */
export function withPips(text) {
  return text
    .split(WORD_WITH_SIGN)
    .map((piece, place) => (place % 2 ? element("span", "unbroken", ...drawSigns(piece)) : piece));
}

/** @param {string} word */
function drawSigns(word) {
  return word.split(SUIT_SIGN).map((piece, place) => {
    const suit = place % 2 ? SUIT_OF_SIGN[piece] : undefined;
    return suit ? element("span", "sign", pip(suit), element("span", "unseen", piece)) : piece;
  });
}

/** @param {string[]} lines */
export function paragraphs(lines) {
  return lines.map((line) => element("p", "", ...withPips(line)));
}
