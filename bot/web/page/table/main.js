// Joins the parts of the table, and of a replay.

import { byId, element, fill } from "../common/dom.js";
import { store } from "../common/stored.js";
import { richText } from "../common/text.js";
import { paragraphs, withPips } from "./cards.js";
import { Felt } from "./felt.js";
import { fitLabels } from "./fit.js";
import { Hand } from "./hand.js";
import { Lessons } from "./lessons.js";
import { Menus } from "./menus.js";
import { OutcomeDisplay } from "./outcome.js";
import { CardPicker } from "./picker.js";
import { cue, loadPreferences } from "./preferences.js";
import { ReplayView } from "./replay.js";
import { ShuffleChecker } from "./shuffles.js";
import { drawStatus } from "./status.js";
import { withOwnPlay } from "./trick.js";

/** @import {App, View} from "../common/main.js" */
/** @import {Answer, Shown} from "../wire" */

const SPEECH_MS = 4000;

class TableView {
  #app;
  #felt = new Felt(byId("felt"), { isLive: true });
  #table = "";
  #summons = 0;
  /** @type {Set<string> | null} */
  #heard = null;
  /** @type {CardPicker} */
  #picker;
  /** @type {Hand} */
  #hand;
  #menus;
  #outcome;
  #lessons;
  #replay;
  #shuffles;

  /** @param {App} app */
  constructor(app) {
    const { state } = app;
    this.#app = app;
    this.#picker = new CardPicker({
      state: () => state,
      send: (cards) => app.send([state.hand?.command, ...cards].join(" ")),
      pointAt: (card) => this.#hand.pointAt(card),
      refuse: (cards) => this.#hand.shake(cards),
      redraw: () => this.#redraw(),
    });
    this.#hand = new Hand(this.#picker);
    this.#shuffles = new ShuffleChecker(app, () => this.#redraw());
    this.#menus = new Menus(app, this.#shuffles);
    this.#outcome = new OutcomeDisplay(app, this.#shuffles, () => this.#redraw());
    this.#lessons = new Lessons(this.#outcome);
    this.#replay = new ReplayView(app);
    addEventListener("resize", () => {
      fitLabels(byId("score"));
      this.#redraw();
    });
  }

  /** @param {Shown} changed */
  draw(changed) {
    const { state, attention } = this.#app;
    const { table, screen } = state.place;
    byId("table").hidden = !table || Boolean(screen);
    this.#replay.draw();
    if (table !== this.#table) this.#arrive(table);
    if (!table) return;
    if (changed.place) fitLabels(byId("score"));
    if (state.sealed && (changed.sealed || changed.place)) this.#shuffles.follow(state.sealed);
    this.#picker.follow();
    this.#redraw();
    this.#speak();
    if (changed.deal && state.hand) store("has held cards", true);
    if (changed.menus) this.#menus.drawFold();
    const { summons } = state.turn;
    if (summons && summons !== this.#summons && attention.isLooking && !this.#picker.sent)
      cue("turn");
    this.#summons = summons;
  }

  beforeCommand() {
    const { state, link } = this.#app;
    if (!this.#table) return;
    const position = state.hand?.position ?? "";
    if (state.lessons.length) link.say({ type: "read", position, lessons: this.#lessons.read });
    this.#outcome.putAway();
  }

  /** @param {Answer} answer */
  hear(answer) {
    if (answer.text && !answer.done) cue("refusal");
    if (!this.#table) return;
    this.#picker.hear(answer);
    this.#redraw();
  }

  askWhichTable() {
    this.#menus.askWhichTable();
  }

  toastPlace() {
    return byId("table").hidden ? null : byId("toast");
  }

  /** @param {string} table or none */
  #arrive(table) {
    const { state, toast } = this.#app;
    // The reader may have meant another of their tables, so a change of tables is announced.
    if (table && this.#table && state.other_tables.length) toast(state.heading.name);
    [this.#table, this.#summons, this.#heard] = [table, 0, null];
    this.#felt.trick.clear();
    for (const said of document.querySelectorAll(".speech, #said p")) said.remove();
    this.#outcome.forget();
    this.#picker.leave();
    if (!table) this.#hand.draw({ ...state, hand: null });
  }

  #redraw() {
    const { state } = this.#app;
    if (!this.#table) return;
    const { sent, isQueued } = this.#picker;
    // While a move is on its way, the turn is shown as over.
    const isSending = sent !== null && state.turn.summons > 0;
    const shown = isSending
      ? { ...state, turn: { seat: null, prompt: "", summons: 0, nudged: false } }
      : state;
    const { lobby, notes, heading, hand, open_hands, vocabulary } = state;
    const isWaiting = isQueued && !state.turn.summons;
    drawStatus(shown, isWaiting ? vocabulary.words.queued : (lobby?.status ?? shown.turn.prompt));
    fill(byId("notes"), [notes, lobby], () => [
      ...(lobby?.paragraphs.map(richText) ?? []),
      ...paragraphs(notes),
    ]);
    byId("table").classList.toggle("crowded", state.seats.length > 4);
    byId("table").classList.toggle("lobby", !state.deal);
    this.#menus.drawControls(this.#picker);
    this.#hand.draw(shown);
    // The outcome, the felt and a lesson share the height that is left.
    this.#outcome.draw();
    const scene = {
      vocabulary,
      seats: state.seats,
      bottom: heading.viewer ?? 0,
      holdsCards: hand !== null,
      turn: shown.turn.seat,
      held: state.held,
      openHands: open_hands,
      mostHeld: Math.max(0, ...open_hands.map(({ cards }) => cards.length)),
      leastPlayed: hand?.several ? 2 : 1,
      trick: withOwnPlay(state, sent?.cards ?? []),
      onPage: heading.solo ? null : state.on_page,
      mayGiveWay: byId("table").dataset.outcome === "passing",
      better: [],
    };
    this.#felt.draw(scene, sent?.from);
    this.#lessons.draw(state);
  }

  #speak() {
    const { speech, seats } = this.#app.state;
    for (const { key, seat, text, is_signal } of speech) {
      if (!this.#heard || this.#heard.has(key)) continue;
      const line = () =>
        byId("said").appendChild(element("p", "", ...withPips(`${seats[seat]?.name}: ${text}`)));
      // A signal is in the notes already.
      const node = this.#felt.seats.speak(seat, text) ?? (is_signal ? null : line());
      setTimeout(() => node?.remove(), SPEECH_MS);
    }
    this.#heard = new Set(speech.map(({ key }) => key));
  }
}

/**
 * @param {App} app
 * @returns {View}
 */
export function start(app) {
  loadPreferences();
  return new TableView(app);
}
