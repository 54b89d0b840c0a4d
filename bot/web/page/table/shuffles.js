// Checks each deal against the seal that came before it, trusting nothing that is sent later.
// The arithmetic is that of docs/fair-deals.md.

import { store, stored } from "../common/stored.js";

/** @import {App} from "../common/main.js" */
/** @import {Sealed} from "../wire" */

/**
 * @typedef {object} Note what the page has seen of one deal
 * @property {string} seal
 * @property {boolean} isEarly the seal came before the cards
 * @property {string} [players_part]
 * @property {number[]} [places]
 * @property {string[]} [hand]
 * @property {string} [key]
 * @property {boolean} [fits]
 */

const NOTES_KEPT = 200;
const NUMBERS_KEPT = 30;

/** @param {string} text */
async function digest(text) {
  const bytes = new Uint8Array(
    await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text)),
  );
  return [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * @param {Note} note
 * @param {string} key
 * @param {string} cards
 */
async function fits({ seal, players_part, places = [], hand = [] }, key, cards) {
  const marked = cards
    .split(" ")
    .map(async (c) => (await digest(`${key} ${players_part} ${c}`)) + c);
  const deck = (await Promise.all(marked)).sort().map((own) => own.slice(-2));
  const isSealed = (await digest(key)).slice(0, 32) === seal;
  return isSealed && places.every((place) => hand.includes(deck[place] ?? ""));
}

export class ShuffleChecker {
  /** @type {Record<string, Note>} by table and deal */
  #notes = stored("shuffles") ?? {};
  /** @type {string[]} */
  #numbers = stored("lucky numbers") ?? [];
  #asked = "";
  #app;
  #onVerdict;

  /**
   * @param {App} app
   * @param {() => void} onVerdict
   */
  constructor(app, onVerdict) {
    this.#app = app;
    this.#onVerdict = onVerdict;
  }

  /**
   * Says whether a deal has been as it was sealed. It is undefined if the page did not see it dealt.
   * @param {number} deal
   */
  verdictOn(deal) {
    return this.#notes[this.#nameOf(deal)]?.fits;
  }

  /** @param {number} deal */
  linesOn(deal) {
    const { words } = this.#app.state.vocabulary;
    const note = this.#notes[this.#nameOf(deal)];
    if (note?.fits === undefined) return [];
    if (!note.fits) return [words.shuffle_is_wrong];
    const named = note.players_part?.split(" ").map((own) => own.split(":")[1]) ?? [];
    const hasOwnNumber = this.#numbers.some((own) => named.includes(own));
    return [hasOwnNumber ? words.shuffle_has_own_number : words.shuffle_fits];
  }

  /** @param {Sealed} sealed */
  follow({ deal, seal, players_part, places, cards, keys, command }) {
    const { hand } = this.#app.state;
    for (const [number, key] of Object.entries(keys)) this.#check(Number(number), key, cards);
    // A seal proves something only if it came before the cards: in a lobby, or as an earlier key.
    const isEarly = !players_part || Object.values(this.#notes).some(({ key }) => key === seal);
    const note = this.#notes[this.#nameOf(deal)] ?? { seal, isEarly };
    this.#notes[this.#nameOf(deal)] = note;
    // A table takes new keys after a restore, which is no fraud.
    if (!note.hand && note.seal !== seal) Object.assign(note, { seal, isEarly: false });
    if (note.isEarly && !note.hand && places.length && hand)
      Object.assign(note, { players_part, places, hand: hand.cards });
    this.#keep();
    if (command && this.#asked !== command + seal) this.#nameNumber(command);
    this.#asked = command && command + seal;
  }

  /** @param {string} command */
  #nameNumber(command) {
    const digits = `${crypto.getRandomValues(new BigUint64Array(1))[0]}`.padStart(4, "0");
    this.#numbers = [...this.#numbers, digits].slice(-NUMBERS_KEPT);
    store("lucky numbers", this.#numbers);
    this.#app.link.command({ position: "", command: command + digits, group: 0 });
  }

  /**
   * @param {number} deal
   * @param {string} key
   * @param {string} cards
   */
  async #check(deal, key, cards) {
    const note = this.#notes[this.#nameOf(deal)];
    if (!note || note.key) return;
    note.key = key;
    const isRight = await fits(note, key, cards);
    if (isRight && !note.hand) return;
    note.fits = isRight;
    this.#keep();
    if (!isRight) this.#app.toast(this.#app.state.vocabulary.words.shuffle_is_wrong);
    this.#onVerdict();
  }

  /** @param {number} deal */
  #nameOf(deal) {
    return `${this.#app.state.place.table}/${deal}`;
  }

  #keep() {
    this.#notes = Object.fromEntries(Object.entries(this.#notes).slice(-NOTES_KEPT));
    store("shuffles", this.#notes);
  }
}
