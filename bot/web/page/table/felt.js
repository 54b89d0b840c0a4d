// Draws people and their plays on a felt, for a table in play and for a replay alike.

import { layOut } from "./layout.js";
import { Seats } from "./seats.js";
import { Trick } from "./trick.js";

/** @import {Point} from "../common/dom.js" */
/** @import {PlayShown, SeatShown, TrickShown, Vocabulary} from "../wire" */

/**
 * @typedef {object} Scene
 * @property {Vocabulary} vocabulary
 * @property {SeatShown[]} seats
 * @property {number} bottom the seat that is drawn at the bottom
 * @property {boolean} holdsCards whether that seat's cards are in the reader's own hands
 * @property {number | null} turn
 * @property {number[]} held how many cards each seat has
 * @property {PlayShown[]} openHands
 * @property {number} mostHeld the room that is kept for an open hand, in cards
 * @property {number} leastPlayed the room that is kept for a play, in cards
 * @property {TrickShown | null} trick
 * @property {number[] | null} onPage or null if it is not told who is where
 * @property {boolean} mayGiveWay whether all of it is hidden if its cards would be too small
 * @property {string[]} better the cards in open hands that are pointed to
 */

const SMALLEST_CARD = 24;

export class Felt {
  #root;
  #hasBar;
  /** @type {Scene | null} */
  #scene = null;
  /** @type {Point | undefined} */
  #thrownFrom;
  #mostPlayed = 1;
  #drawnFor = "";

  /**
   * @param {HTMLElement} root
   * @param {{isLive: boolean}} kind
   */
  constructor(root, { isLive }) {
    this.#root = root;
    this.#hasBar = isLive;
    const part = (/** @type {string} */ name) =>
      /** @type {HTMLElement} */ (root.querySelector(name));
    this.seats = new Seats(part(".seats"));
    this.trick = new Trick(part(".trick"), this.seats, isLive);
    new ResizeObserver(() => this.#draw()).observe(root);
  }

  /**
   * @param {Scene} scene
   * @param {Point} [thrownFrom] where the reader's own play comes from
   */
  draw(scene, thrownFrom) {
    const counts = scene.trick?.plays.map((play) => play.face_down || play.cards.length) ?? [];
    this.#mostPlayed = Math.max(scene.leastPlayed, ...counts);
    [this.#scene, this.#thrownFrom] = [scene, thrownFrom];
    this.#draw();
  }

  #draw() {
    const scene = this.#scene;
    const { clientWidth: width, clientHeight: height, style } = this.#root;
    if (!scene) return;
    const hasBar = this.#hasBar && scene.held.length > 0;
    const [count, held, played] = [scene.seats.length, scene.mostHeld, this.#mostPlayed];
    const needs = { width, height, count, played, held, hasBar, showsViewer: !scene.holdsCards };
    const layout = layOut(needs);
    const isNew = this.#drawnFor !== JSON.stringify(needs);
    this.#drawnFor = JSON.stringify(needs);
    this.#root.classList.toggle("ring", layout.isRing);
    this.#root.classList.toggle("no-portraits", !layout.avatar);
    this.#root.classList.toggle("no-room", layout.card < SMALLEST_CARD && scene.mayGiveWay);
    style.setProperty("--played", `${Math.max(layout.card, 1)}px`);
    style.setProperty("--held", `${layout.heldCard}px`);
    style.setProperty("--avatar", `${layout.avatar}px`);
    this.seats.draw(scene, layout, isNew);
    this.trick.draw(scene, layout, this.#thrownFrom);
  }
}
