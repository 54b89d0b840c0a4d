// Draws the people round the table, with their cards' backs, their time, and what they say.

import { back, fan, withPips } from "./cards.js";
import { arrange, byId, element, fill, shape } from "./dom.js";
import { centreOf } from "./motion.js";
import { placeOf, put } from "./ring.js";

/** @import {SeatShown, State} from "./wire" */

const SPEECH_MS = 4000;

/** @param {SeatShown} seat */
function portrait({ kind, name }) {
  if (kind === "computer")
    return shape("svg", { viewBox: "0 0 100 100" }, shape("use", { href: "#goat" }));
  return kind === "empty" ? "" : (/\p{L}|\p{N}|\p{Extended_Pictographic}/u.exec(name)?.[0] ?? "");
}

export class Seats {
  #list = byId("seats");
  /** @type {{root: HTMLElement, body: HTMLElement, speech: HTMLElement}[]} */
  #seats = [];
  /** @type {Set<string> | null} */
  #heard = null;

  /** @param {State} state */
  draw(state) {
    const { seats, heading, turn, vocabulary } = state;
    this.#seats = seats.map((seat, number) => {
      const parts = this.#seats[number] ?? this.#blank();
      const { root, body } = parts;
      const spot = placeOf(number, seats.length, heading.viewer).seat;
      put(root, spot);
      root.className = `seat side-${seat.side} ${seat.kind}`;
      root.dataset.edge =
        spot[0] < 30 ? "left" : spot[0] > 70 ? "right" : spot[1] > 50 ? "bottom" : "top";
      root.classList.toggle("own", number === heading.viewer && state.hand !== null);
      root.classList.toggle("on-turn", number === turn.seat);
      root.classList.toggle("away", seat.away);
      const held = state.held[number] ?? 0;
      const open = state.open_hands.find((own) => own.seat === number);
      fill(body, [seat, held, open, vocabulary.language], () => {
        const avatar = element("span", "avatar", portrait(seat));
        const backs = element(
          "span",
          "backs",
          ...Array.from({ length: open ? 0 : Math.min(held, 9) }, back),
        );
        avatar.setAttribute("aria-hidden", "true");
        return [
          backs,
          avatar,
          element("span", "name", seat.name),
          seat.away ? element("span", "absence", vocabulary.words.away) : "",
          open?.cards.length ? fan(open, vocabulary) : "",
        ];
      });
      return parts;
    });
    arrange(
      this.#list,
      this.#seats.map(({ root }) => root),
    );
    this.#speak(state);
  }

  /** @param {number} seat */
  pointAt(seat) {
    const root = this.#seats[seat]?.root;
    return centreOf(!root || root.classList.contains("own") ? byId("hand") : root);
  }

  #blank() {
    const [body, speech] = [element("div", "person-body"), element("div", "speech")];
    speech.setAttribute("aria-live", "polite");
    return { root: element("li", "seat", body, speech), body, speech };
  }

  /** @param {State} state */
  #speak({ speech }) {
    for (const { key, seat, text } of speech) {
      if (!this.#heard || this.#heard.has(key)) continue;
      const line = element("p", "", ...withPips(text));
      this.#seats[seat]?.speech.append(line);
      setTimeout(() => line.remove(), SPEECH_MS);
    }
    this.#heard = new Set(speech.map(({ key }) => key));
  }
}
