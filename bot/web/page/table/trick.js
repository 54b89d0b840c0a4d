// Draws the trick. Cards fly in from whoever plays them, and off to whoever takes them.

import { byId, element, fill } from "../common/dom.js";
import { fan, spoken } from "./cards.js";
import { flyIn, flyOff } from "./motion.js";
import { cue } from "./preferences.js";

/** @import {Point} from "../common/dom.js" */
/** @import {Scene} from "./felt.js" */
/** @import {Layout} from "./layout.js" */
/** @import {Seats} from "./seats.js" */
/** @import {PlayShown, State, TrickShown} from "../wire" */

export const TAKEN_STAYS_MS = 1100;
const NOT_YET_NAMED = "the viewer's own lead, until the server has it";
const LINES_SPOKEN = 10;

/**
 * Adds to the trick the cards that the viewer has sent, before the server has answered.
 * @param {State} state
 * @param {string[]} cards
 * @returns {TrickShown | null}
 */
export function withOwnPlay({ trick, heading: { viewer }, hand }, cards) {
  const isStillHeld = cards.length && cards.every((card) => hand?.cards.includes(card));
  if (viewer === null || !isStillHeld || !hand?.to_trick) return trick;
  const own = { seat: viewer, cards, trumps: hand.cards.slice(0, hand.trumps), face_down: 0 };
  if (trick && !trick.taken) return { ...trick, plays: [...trick.plays, own] };
  return { key: NOT_YET_NAMED, plays: [own], winner: viewer, taken: false, caption: "" };
}

export class Trick {
  #root;
  /** @type {Map<number, HTMLElement>} by seat */
  #plays = new Map();
  /** @type {TrickShown | null} */
  #shown = null;
  #sweptKey = "";
  #sweeping = 0;
  #seats;
  #isLive;

  /**
   * @param {HTMLElement} root
   * @param {Seats} seats
   * @param {boolean} isLive whether it is announced, and is swept away once it has been taken
   */
  constructor(root, seats, isLive) {
    this.#root = root;
    this.#seats = seats;
    this.#isLive = isLive;
  }

  /**
   * @param {Scene} scene
   * @param {Layout} layout
   * @param {Point} [thrownFrom]
   */
  draw(scene, layout, thrownFrom) {
    const { trick, seats, bottom } = scene;
    const shown = this.#shown;
    if (shown && shown.key !== trick?.key && shown.key !== NOT_YET_NAMED) this.#sweep();
    this.#shown = trick?.key === this.#sweptKey ? null : trick;
    const plays = this.#shown?.plays ?? [];
    for (const [seat, node] of this.#plays) {
      if (plays.some((play) => play.seat === seat)) continue;
      this.#plays.delete(seat);
      flyOff(node, this.#seats.pointAt(seat));
    }
    for (const play of plays) {
      const point = layout.plays[(play.seat - bottom + seats.length) % seats.length];
      if (point) this.#lay(scene, play, point, play.seat === bottom ? thrownFrom : undefined);
    }
    if (!this.#isLive) return;
    byId("caption").textContent = this.#shown?.caption ?? "";
    if (this.#shown?.taken && !this.#sweeping) {
      this.#say(this.#shown.caption);
      this.#sweeping = setTimeout(() => this.#sweep(), TAKEN_STAYS_MS);
    }
  }

  /** Forgets the tricks on going to a new table, whose tricks are numbered afresh. */
  clear() {
    this.#sweep();
    this.#root.replaceChildren();
    if (this.#isLive) byId("spoken").replaceChildren();
    this.#sweptKey = "";
  }

  /**
   * @param {Scene} scene
   * @param {PlayShown} play
   * @param {Point} point
   * @param {Point} [from]
   */
  #lay({ seats, vocabulary }, play, { x, y }, from) {
    const known = this.#plays.get(play.seat);
    const node = known ?? element("div", `play side-${seats[play.seat]?.side}`);
    const plays = this.#shown?.plays ?? [];
    const isLed = plays[0] === play;
    Object.assign(node.style, { left: `${x}px`, top: `${y}px` });
    fill(node, [play.cards, play.face_down, isLed], () => {
      const cards = fan(play, vocabulary);
      if (isLed) cards.append(element("span", "led", vocabulary.words.led));
      return [cards];
    });
    node.classList.toggle("best", plays.length > 1 && this.#shown?.winner === play.seat);
    if (known) return;
    this.#plays.set(play.seat, node);
    this.#root.append(node);
    flyIn(node, from ?? this.#seats.pointAt(play.seat), { scale: from ? 1 : 0.4 });
    if (!this.#isLive) return;
    if (this.#root.offsetParent) cue("card");
    this.#say(`${seats[play.seat]?.name}: ${spoken(play, vocabulary)}`);
  }

  #sweep() {
    clearTimeout(this.#sweeping);
    const shown = this.#shown;
    for (const [seat, node] of this.#plays)
      flyOff(node, this.#seats.pointAt(shown?.taken ? shown.winner : seat));
    this.#plays.clear();
    this.#shown = null;
    this.#sweeping = 0;
    if (!this.#isLive) return;
    if (shown?.taken) this.#sweptKey = shown.key;
    byId("caption").textContent = "";
  }

  /** @param {string} line for a screen reader */
  #say(line) {
    const log = byId("spoken");
    log.append(element("p", "", line));
    if (log.children.length > LINES_SPOKEN) log.firstElementChild?.remove();
  }
}
