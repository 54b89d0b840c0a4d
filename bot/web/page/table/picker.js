// What the viewer means to play: picked, queued ahead of the turn, or sent and not yet answered.
// Which plays are legal is only ever read from the server's list.

import { rememberLayout } from "../common/aim.js";
import { isSecondTap, spendTap } from "../common/taps.js";
import { TAKEN_STAYS_MS } from "./trick.js";

/** @import {Point} from "../common/dom.js" */
/** @import {Answer, State} from "../wire" */

const QUEUED_WAITS_MS = 350; // so that its player sees what it answers

/**
 * @typedef {object} Callbacks
 * @property {() => State} state
 * @property {(cards: string[]) => string} send gives the command's id
 * @property {(card: string) => Point} pointAt
 * @property {(cards: string[]) => void} refuse
 * @property {() => void} redraw
 */

export class CardPicker {
  /** @type {string[]} */
  picked = [];
  /** @type {string[]} */
  hinted = [];
  isQueued = false;
  /** @type {{id: string, cards: string[], from: Point} | null} shown as played */
  sent = null;
  /** @type {{id: string, cards: string[]} | null} sent only to be told why not */
  #doubtful = null;
  #lastTap = { card: "", at: 0 };
  #keepsPicking = false; // through this decision, since cards were picked when it came
  #deal = "";
  #position = "";
  #timer = 0;
  #around;

  /** @param {Callbacks} around */
  constructor(around) {
    this.#around = around;
  }

  /** Says whether cards are picked first, and then played with a button. */
  get needsButton() {
    const { hand } = this.#around.state();
    if (!hand?.several || !hand.cards.length || this.#isAnsweredByButtons) return false;
    return !this.#isAsked || this.#keepsPicking || hand.plays.some((play) => play.length > 1);
  }

  /**
   * Names what a tap on the card would commit its player to. Empty if it only lifts or lowers it.
   * @param {string} card
   */
  effectOf(card) {
    const { hand, heading, deal } = this.#around.state();
    if (this.needsButton || (this.isQueued && this.picked.includes(card))) return "";
    const cheats = this.#isAsked && this.#isListed([card]) && !hand?.advised.includes(card);
    const verb = hand?.is_offer ? "answer" : cheats ? "cheat" : "play";
    return `${heading.table}/${deal} ${verb} ${card}`;
  }

  /** A card tapped in answer to such an offer must not be taken for a move in the trick to come. */
  get #isAnsweredByButtons() {
    const { hand } = this.#around.state();
    return Boolean(hand?.is_offer && hand.to_trick && hand.plays.length < 2);
  }

  get #isAsked() {
    const { hand, turn } = this.#around.state();
    return Boolean(turn.summons && hand?.plays.length);
  }

  /** @param {string} card */
  tap(card) {
    const isRepeated = card === this.#lastTap.card && isSecondTap(this.#lastTap.at);
    if (isRepeated || isSecondTap()) return;
    this.#lastTap = { card, at: performance.now() };
    const others = this.picked.filter((own) => own !== card);
    if (this.needsButton) {
      this.picked = others.length < this.picked.length ? others : [...others, card];
      this.isQueued = false;
    } else if (this.isQueued && this.picked.includes(card)) {
      this.#forget();
    } else {
      this.#playOrQueue([card]);
    }
    this.#around.redraw();
  }

  /** @param {string} card */
  throw(card) {
    this.#playOrQueue(this.needsButton ? [...new Set([...this.picked, card])] : [card]);
    this.#around.redraw();
  }

  confirm() {
    if (isSecondTap() || !this.picked.length) return;
    if (this.isQueued) this.#forget();
    else this.#playOrQueue(this.picked);
    spendTap();
    this.#around.redraw();
  }

  /** Brings the picked cards up to date. Call it after every change to the table. */
  follow() {
    const { hand, deal, heading, trick } = this.#around.state();
    if (this.#deal !== `${heading.table}/${deal}`) this.#forget();
    const hasPicked = this.picked.length > 0;
    if (this.#position !== hand?.position) this.#beginDecision();
    this.#keepsPicking ||= hasPicked;
    [this.#deal, this.#position] = [`${heading.table}/${deal}`, hand?.position ?? ""];
    if (!this.picked.every((card) => hand?.cards.includes(card))) this.#forget();
    clearTimeout(this.#timer);
    if (this.isQueued && this.#isAsked) {
      this.#timer = setTimeout(
        () => this.#playQueued(),
        trick?.taken ? TAKEN_STAYS_MS : QUEUED_WAITS_MS,
      );
    }
  }

  /** Drops all that was meant for a table which the viewer has left. */
  leave() {
    clearTimeout(this.#timer);
    this.#forget();
    [this.sent, this.#doubtful, this.#position] = [null, null, ""];
  }

  /** @param {Answer} answer */
  hear({ id, done, cards }) {
    const own = [this.sent, this.#doubtful].find((play) => play?.id === id);
    if (cards.length) this.hinted = cards;
    if (!own) return;
    if (own === this.sent) this.sent = null;
    else this.#doubtful = null;
    if (!done) this.#around.refuse(own.cards);
    this.follow();
  }

  #beginDecision() {
    const { hand, lessons } = this.#around.state();
    const [only, ...others] = hand?.plays ?? [];
    this.hinted = [];
    this.#keepsPicking = false;
    if (hand?.is_offer || lessons.length) this.#forget();
    if (hand?.is_offer || this.isQueued) return;
    if (only && !others.length && this.needsButton) this.picked = only;
  }

  /** @param {string[]} cards */
  #playOrQueue(cards) {
    if (this.#isAnsweredByButtons) return this.#around.refuse(cards);
    if (this.#isAsked && !this.sent) return this.#play(cards);
    [this.picked, this.isQueued] = [cards, true];
  }

  /** Only an honest play is ever made from the queue. */
  #playQueued() {
    const { hand } = this.#around.state();
    if (!this.isQueued || !this.#isAsked || !hand || this.sent) return;
    const cards = this.picked;
    rememberLayout();
    if (this.#isListed(cards) && !cards.every((card) => hand.advised.includes(card))) {
      this.#forget();
      this.#around.refuse(cards);
    } else {
      this.#play(cards);
    }
    this.#around.redraw();
  }

  /** @param {string[]} cards */
  #play(cards) {
    if (this.#doubtful && !this.#isListed(cards)) return;
    const id = this.#around.send(cards);
    if (this.#isListed(cards)) {
      spendTap();
      this.sent = { id, cards, from: this.#around.pointAt(cards[0] ?? "") };
      this.#forget();
    } else {
      this.#doubtful = { id, cards };
      this.isQueued = false;
      if (!this.needsButton) this.#forget();
    }
  }

  /** @param {string[]} cards */
  #isListed(cards) {
    const plays = this.#around.state().hand?.plays ?? [];
    return plays.some(
      (play) => play.length === cards.length && play.every((own) => cards.includes(own)),
    );
  }

  #forget() {
    [this.picked, this.isQueued] = [[], false];
  }
}
