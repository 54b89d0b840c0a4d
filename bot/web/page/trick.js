// Draws the trick. Cards fly in from whoever plays them, and off to whoever takes them.

import { fan, spoken } from "./cards.js";
import { byId, element, fill } from "./dom.js";
import { flyIn, flyOff } from "./motion.js";
import { cue } from "./preferences.js";
import { placeOf, put, roomForCard } from "./ring.js";

/** @import {Point} from "./motion.js" */
/** @import {Seats} from "./seats.js" */
/** @import {PlayShown, State, TrickShown} from "./wire" */

export const TAKEN_STAYS_MS = 1100;
const NOT_YET_NAMED = "the viewer's own lead, until the server has it";
const LINES_SPOKEN = 10;
const FAN_STEP = 0.4; // of a card's width, as in table.css

export class Trick {
  #root = byId("trick");
  #caption = byId("caption");
  /** @type {Map<number, HTMLElement>} by seat */
  #plays = new Map();
  /** @type {TrickShown | null} */
  #shown = null;
  #sweptKey = "";
  #sweeping = 0;
  #seatCount = 0;
  #seats;

  /** @param {Seats} seats */
  constructor(seats) {
    this.#seats = seats;
    new ResizeObserver(() => this.#fit()).observe(byId("felt"));
  }

  /**
   * @param {State} state
   * @param {{cards: string[], from: Point} | null} sent by the viewer, and not yet answered
   */
  draw(state, sent) {
    const trick = this.#withOwn(state, sent?.cards ?? []);
    const shown = this.#shown;
    if (shown && shown.key !== trick?.key && shown.key !== NOT_YET_NAMED) this.#sweep();
    this.#shown = trick?.key === this.#sweptKey ? null : trick;
    const plays = this.#shown?.plays ?? [];
    this.#seatCount = state.seats.length;
    this.#fit();
    for (const [seat, node] of this.#plays) {
      if (plays.some((play) => play.seat === seat)) continue;
      this.#plays.delete(seat);
      flyOff(node, this.#seats.pointAt(seat));
    }
    for (const play of plays)
      this.#lay(state, play, play.seat === state.heading.viewer ? sent?.from : undefined);
    this.#caption.textContent = this.#shown?.caption ?? "";
    if (this.#shown?.taken && !this.#sweeping) {
      this.#say(this.#shown.caption);
      this.#sweeping = setTimeout(() => this.#sweep(), TAKEN_STAYS_MS);
    }
  }

  /** Forgets the tricks on going to a new table, whose tricks are numbered afresh. */
  clear() {
    this.#sweep();
    this.#sweptKey = "";
  }

  /**
   * @param {State} state
   * @param {string[]} cards
   * @returns {TrickShown | null}
   */
  #withOwn({ trick, heading: { viewer }, hand }, cards) {
    const isStillHeld = cards.length && cards.every((card) => hand?.cards.includes(card));
    if (viewer === null || !isStillHeld || !hand?.to_trick) return trick;
    const own = { seat: viewer, cards, trumps: hand.cards.slice(0, hand.trumps), face_down: 0 };
    if (trick && !trick.taken) return { ...trick, plays: [...trick.plays, own] };
    return { key: NOT_YET_NAMED, plays: [own], winner: viewer, taken: false, caption: "" };
  }

  /**
   * @param {State} state
   * @param {PlayShown} play
   * @param {Point} [from]
   */
  #lay({ seats, heading, vocabulary }, play, from) {
    const known = this.#plays.get(play.seat);
    const node = known ?? element("div", "play");
    put(node, placeOf(play.seat, seats.length, heading.viewer).play);
    fill(node, [play.cards, play.face_down], () => [fan(play, vocabulary)]);
    const plays = this.#shown?.plays ?? [];
    node.classList.toggle("best", plays.length > 1 && this.#shown?.winner === play.seat);
    if (known) return;
    this.#plays.set(play.seat, node);
    this.#root.append(node);
    flyIn(node, from ?? this.#seats.pointAt(play.seat), { scale: from ? 1 : 0.4 });
    cue("card");
    this.#say(`${seats[play.seat]?.name}: ${spoken(play, vocabulary)}`);
  }

  #fit() {
    if (!this.#shown) return;
    const felt = byId("felt");
    const widest = Math.max(
      ...this.#shown.plays.map((play) => play.face_down || play.cards.length),
    );
    const span = 1 + FAN_STEP * (widest - 1);
    const room = roomForCard(this.#seatCount, span, felt.getBoundingClientRect());
    this.#root.style.setProperty("--room", `${room}px`);
    this.#caption.classList.toggle("aside", widest > 1);
  }

  #sweep() {
    clearTimeout(this.#sweeping);
    const shown = this.#shown;
    for (const [seat, node] of this.#plays)
      flyOff(node, this.#seats.pointAt(shown?.taken ? shown.winner : seat));
    this.#plays.clear();
    if (shown?.taken) this.#sweptKey = shown.key;
    this.#shown = null;
    this.#sweeping = 0;
    this.#caption.textContent = "";
  }

  /** @param {string} line for a screen reader */
  #say(line) {
    const log = byId("spoken");
    log.append(element("p", "", line));
    if (log.children.length > LINES_SPOKEN) log.firstElementChild?.remove();
  }
}
