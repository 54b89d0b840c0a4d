// Replays a finished deal on a felt, with every hand open. It opens on the verdict.

import { controlButton } from "../common/controls.js";
import { button, byId, element, fill } from "../common/dom.js";
import { store, stored } from "../common/stored.js";
import { withPips } from "./cards.js";
import { Felt } from "./felt.js";

/** @import {App} from "../common/main.js" */
/** @import {Control} from "../wire" */

export class ReplayView {
  #root = byId("replay");
  #felt = new Felt(byId("replay-felt"), { isLive: false });
  #slider = /** @type {HTMLInputElement} */ (byId("replay-slider"));
  #steps = [
    button("plain", () => this.#go(this.#at - 1)),
    button("danger", () => this.#go(this.#nextMistake() ?? this.#at)),
    button("main", () => this.#go(this.#at + 1)),
  ];
  #address = "";
  #at = 0;
  #mayResume = true; // A review that the page opens on has been reloaded.
  #isAnswerShown = false; // The reader may want to look for the better card themselves.
  #app;
  #state;

  /** @param {App} app */
  constructor(app) {
    const { state } = app;
    this.#app = app;
    this.#state = state;
    byId("replay-steps").append(...this.#steps);
    this.#slider.oninput = () => this.#go(this.#slider.valueAsNumber);
    addEventListener("keydown", ({ key, target }) => {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
      if (step && state.replay && target !== this.#slider) this.#go(this.#at + step);
    });
  }

  draw() {
    const { replay, judgement, vocabulary, place } = this.#state;
    const address = replay ? place.screen : "";
    const isNew = address !== this.#address;
    [this.#address, this.#root.hidden] = [address, !replay];
    const left = this.#mayResume && stored("review");
    if (isNew) this.#at = left?.address === address ? left.at : 0;
    this.#mayResume = false;
    const moment = replay?.moments[this.#at];
    if (!replay || !moment) return this.#felt.trick.clear();
    const { moments, seats, trumps } = replay;
    const remark = judgement.remarks.find((own) => own.moment === this.#at);
    const step = [moment.caption, moment.trick?.caption].filter(Boolean).join(" · ");
    const isLast = this.#at === moments.length - 1;
    const isCovered = Boolean(remark?.again) && !this.#isAnswerShown;
    const said = remark && (isCovered ? remark.text : `${remark.text} ${remark.advice}`);
    const lines = this.#at
      ? [step, said ?? (isLast ? replay.outcome : "")]
      : [replay.outcome, judgement.verdict.join(" ")];
    const again = this.#at ? isCovered && remark?.again : replay.again;
    byId("replay-title").textContent = replay.title;
    fill(byId("replay-words"), [lines, again], () => [
      ...lines.map((line) => element("p", "", ...withPips(line))),
      again ? this.#ways(again, isCovered) : "",
    ]);
    byId("replay-words").classList.toggle("mistake", Boolean(remark));
    this.#drawSteps(moments.length - 1);
    const plays = moments.flatMap(({ trick }) => trick?.plays ?? []);
    this.#felt.draw({
      vocabulary,
      seats,
      bottom: replay.viewer,
      holdsCards: false,
      turn: this.#at ? (moment.trick?.plays.at(-1)?.seat ?? null) : null,
      held: [],
      openHands: moment.hands.map((cards, seat) => ({ seat, cards, trumps, face_down: 0 })),
      mostHeld: Math.max(...moments.flatMap(({ hands }) => hands.map((hand) => hand.length))),
      leastPlayed: Math.max(1, ...plays.map(({ cards }) => cards.length)),
      trick: moment.trick,
      onPage: null,
      mayGiveWay: false,
      better: (!isCovered && remark?.better) || [],
    });
    if (isNew) this.#steps.at(-1)?.focus();
  }

  /**
   * @param {Control} again
   * @param {boolean} hasAnswer
   */
  #ways(again, hasAnswer) {
    const show = () => {
      this.#isAnswerShown = true;
      this.draw();
    };
    const showing = hasAnswer
      ? button("plain", show, this.#state.vocabulary.words.show_answer)
      : "";
    return element("div", "ways", controlButton(this.#app, again), showing);
  }

  /** @param {number} last */
  #drawSteps(last) {
    const { earlier, to_mistake, later } = this.#state.vocabulary.words;
    for (const [at, node] of this.#steps.entries())
      node.textContent = [earlier, to_mistake, later][at] ?? "";
    // Its room is kept, or it would come under a finger that is stepping through.
    this.#steps[1]?.classList.toggle("absent", this.#nextMistake() === undefined);
    Object.assign(this.#slider, { max: `${last}`, value: `${this.#at}` });
  }

  #nextMistake() {
    const places = this.#state.judgement.remarks.map(({ moment }) => moment).sort((a, b) => a - b);
    return places.find((place) => place > this.#at) ?? places[0];
  }

  /** @param {number} place */
  #go(place) {
    this.#at = Math.max(0, Math.min(place, (this.#state.replay?.moments.length ?? 1) - 1));
    this.#isAnswerShown = false;
    store("review", { address: this.#address, at: this.#at });
    this.draw();
  }
}
