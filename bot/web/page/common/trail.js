// The places by which the reader has come, from home to where they are. It is kept in the history
// entry, so it outlasts a reload, and the browser's own way back follows it too.

import { opening } from "./telegram.js";

/** @import {Place} from "../wire" */

/** @type {Place} */
export const HOME = { table: "", screen: "0:home:0:", group: 0 };

/**
 * @param {Place} one
 * @param {Place} other
 */
export function isSamePlace(one, other) {
  return one.table === other.table && one.screen === other.screen && one.group === other.group;
}

export class Trail {
  /** @type {Place[]} */
  #places = history.state?.trail ?? [opening.place];
  #ask;

  /** @param {(place: Place) => void} ask has the server show a place */
  constructor(ask) {
    this.#ask = ask;
    addEventListener("popstate", ({ state }) => {
      if (!state?.trail) return;
      this.#places = state.trail;
      ask(this.here);
    });
  }

  get here() {
    return this.#places.at(-1) ?? HOME;
  }

  get hasWayBack() {
    return this.#places.length > 1;
  }

  /** @param {Place} place */
  go(place) {
    this.note(place, true);
    this.#ask(place);
  }

  /** In Telegram Web the history is shared with Telegram, so this does not step through it. */
  back() {
    if (this.hasWayBack) this.go(this.#places.at(-2) ?? HOME);
  }

  /**
   * @param {Place} place where the page now is
   * @param {boolean} leadsOn whether the way back is to lead to where it was
   */
  note(place, leadsOn) {
    const passed = leadsOn ? this.#places : this.#places.slice(0, -1);
    // The way back never leads to a table that has been left, or round in a circle.
    const kept = [HOME, ...passed.slice(1)].filter(({ table }) => !table || table === place.table);
    if (place.table && kept.every(({ table }) => !table))
      kept.push({ ...place, screen: "", group: 0 });
    const again = kept.findIndex((own) => isSamePlace(own, place));
    const trail = [...(again < 0 ? kept : kept.slice(0, again)), place];
    const fields = Object.entries(place).flatMap(([name, own]) => (own ? [[name, `${own}`]] : []));
    const write = leadsOn && trail.length > this.#places.length ? "pushState" : "replaceState";
    history[write]({ ...history.state, trail }, "", `?${new URLSearchParams(fields)}`);
    this.#places = trail;
  }
}
