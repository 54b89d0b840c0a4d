// Notes each deal's seal and the hand that came with it, and checks them when the key is shown.
// The arithmetic is that of docs/fair-deals.md.

import { store, stored } from "../common/stored.js";

/** @import {App} from "../common/main.js" */
/** @import {Sealed} from "../wire" */

/** @typedef {"fits" | "has_own_number" | "has_new_seal" | "is_wrong"} Verdict */

/**
 * @typedef {object} Dealt what the page saw when the cards were dealt
 * @property {string} players_part
 * @property {string[]} hand
 * @property {number} first the place in the deck of the hand's first card
 * @property {number} seats
 * @property {Verdict} verdict if the key fits
 */

/**
 * @typedef {object} Note
 * @property {string} seal
 * @property {boolean} isEarly the seal came before the cards
 * @property {boolean} [hasNumber] the reader's seat had a number when this deal was last seen
 * @property {Dealt} [dealt]
 * @property {string} [key]
 * @property {Verdict} [verdict]
 */

const NOTES_KEPT = 200;
const NUMBERS_KEPT = 30;
const MARKS = { fits: "✓", has_own_number: "✓", has_new_seal: "⚠️", is_wrong: "⚠️" };

/** @param {string} text */
async function digest(text) {
  const bytes = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
  return [...new Uint8Array(bytes)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * @param {Dealt} dealt
 * @param {string} key
 * @param {string} cards
 */
async function comesFrom({ players_part, hand, first, seats }, key, cards) {
  const marked = cards
    .split(" ")
    .map(async (c) => (await digest(`${key} ${players_part} ${c}`)) + c);
  const deck = (await Promise.all(marked)).sort().map((own) => own.slice(-2));
  const wanted = hand.map((_, n) => deck[first + n * seats]);
  return hand.every((card) => wanted.includes(card));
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

  /** @param {number} deal */
  markOf(deal) {
    const verdict = this.#noteOn(deal)?.verdict;
    return verdict ? MARKS[verdict] : "";
  }

  /** @param {number} deal */
  linesOn(deal) {
    const verdict = this.#noteOn(deal)?.verdict;
    return verdict ? [this.#app.state.vocabulary.words[`shuffle_${verdict}`]] : [];
  }

  /** @param {Sealed} sealed */
  follow(sealed) {
    const { deal, seal, players_part, cards, keys, command } = sealed;
    for (const [number, key] of Object.entries(keys)) this.#check(Number(number), key, cards);
    // A seal proves something only if it came before the cards: in a lobby, or as an earlier key.
    const isEarly = !players_part || Object.values(this.#notes).some(({ key }) => key === seal);
    const [last, note] = [this.#noteOn(deal - 1), this.#noteOn(deal) ?? { seal, isEarly }];
    this.#notes[`${this.#app.state.place.table}/${deal}`] = note;
    const isNew = note.seal !== seal || (last?.dealt && last.key !== seal);
    if (isNew && !note.verdict) this.#conclude(note, "has_new_seal");
    if (note.isEarly && !note.dealt) note.dealt = this.#dealt(sealed, Boolean(last?.hasNumber));
    note.hasNumber = sealed.has_number;
    this.#keep();
    if (command && this.#asked !== command + seal) this.#nameNumber(command);
    this.#asked = command && command + seal;
  }

  /**
   * @param {Sealed} sealed
   * @param {boolean} hadNumber the reader's seat had one before this shuffle
   * @returns {Dealt | undefined}
   */
  #dealt({ players_part, first_served, has_number }, hadNumber) {
    const { hand, seats, heading } = this.#app.state;
    if (first_served === null || heading.viewer === null || !hand) return undefined;
    const named = players_part.includes(":") ? players_part.split(" ") : [];
    const numbers = named.map((own) => /^(\d):(\d+)$/.exec(own));
    const own = numbers.find((found) => Number(found?.[1]) - 1 === heading.viewer)?.[2];
    const areOfPeople = numbers.every((found) => seats[Number(found?.[1]) - 1]?.kind === "person");
    const isRight = areOfPeople && (own || !(hadNumber && has_number));
    const fits = own && this.#numbers.includes(own) ? "has_own_number" : "fits";
    const first = (heading.viewer - first_served + seats.length) % seats.length;
    return {
      players_part,
      hand: hand.cards,
      first,
      seats: seats.length,
      verdict: isRight ? fits : "is_wrong",
    };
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
    const note = this.#noteOn(deal);
    if (!note || note.key) return;
    note.key = key;
    if (note.verdict) return;
    const { seal, dealt } = note;
    const isSealed = (await digest(key)).slice(0, 32) === seal;
    if (!isSealed || (dealt && !(await comesFrom(dealt, key, cards))))
      this.#conclude(note, "is_wrong");
    else if (dealt) this.#conclude(note, dealt.verdict);
    this.#keep();
    this.#onVerdict();
  }

  /**
   * @param {Note} note
   * @param {Verdict} verdict
   */
  #conclude(note, verdict) {
    note.verdict = verdict;
    if (MARKS[verdict] !== "✓")
      this.#app.toast(this.#app.state.vocabulary.words[`shuffle_${verdict}`]);
  }

  /** @param {number} deal */
  #noteOn(deal) {
    return this.#notes[`${this.#app.state.place.table}/${deal}`];
  }

  #keep() {
    this.#notes = Object.fromEntries(Object.entries(this.#notes).slice(-NOTES_KEPT));
    store("shuffles", this.#notes);
  }
}
