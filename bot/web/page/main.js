// Joins the parts: frames change the state, and the state is drawn.

import { ignoreMisaimedTaps, rememberLayout } from "./aim.js";
import { Attention } from "./attention.js";
import { paragraphs } from "./cards.js";
import { Clock } from "./clock.js";
import { byId } from "./dom.js";
import { Hand } from "./hand.js";
import { Lessons } from "./lessons.js";
import { Link } from "./link.js";
import { Menus, positionOf } from "./menus.js";
import { Panel } from "./panel.js";
import { CardPicker } from "./picker.js";
import { cue, loadPreferences } from "./preferences.js";
import { Replay } from "./replay.js";
import { Seats } from "./seats.js";
import { StatusDisplay } from "./status.js";
import { greetTelegram, keepInAddress, tableInAddress } from "./telegram.js";
import { Trick } from "./trick.js";

/** @import {Send} from "./menus.js" */
/** @import {Answer, Sent, State, Update} from "./wire" */

// A socket's first frame fills it, and nothing is drawn before that.
const state = /** @type {State} */ ({});

/** @type {Send} */
function send(command, givenAt = positionOf(state)) {
  const position = positionOf(state);
  if (state.lessons.length) link.say({ type: "read", position, lessons: lessons.read });
  statusDisplay.clearFelt();
  return link.command({ position: givenAt, command });
}

/** @param {string} table */
function goTo(table) {
  statusDisplay.forgetOutcome();
  link.goTo(table);
}

/** @param {boolean} isFirst whether the page has shown no table before */
function arrive(isFirst) {
  if (!isFirst || tableInAddress() !== state.heading.table) statusDisplay.toast(state.heading.name);
  keepInAddress(state.heading.table);
  trick.clear();
  // Its buttons were for the last table. A review has none, and may be read to the end.
  if (!replay.isShown) panel.close();
}

function draw() {
  // While a move is on its way, the turn is shown as over.
  const isSending = picker.sent !== null && state.turn.summons > 0;
  const shown = isSending
    ? { ...state, turn: { seat: null, prompt: "", summons: 0, nudged: false } }
    : state;
  const isWaiting = picker.isQueued && !state.turn.summons;
  statusDisplay.draw(shown, isWaiting ? state.vocabulary.words.queued : shown.turn.prompt);
  statusDisplay.drawOutcome(state, (control) => menus.press(control));
  lessons.draw(state);
  menus.drawControls(picker);
  seats.draw(shown);
  hand.draw(shown);
  trick.draw(state, picker.sent);
}

/** @param {Update} frame */
function update({ changed, now }) {
  const { heading, turn } = state;
  Object.assign(state, changed);
  byId("curtain").hidden = byId("offline").hidden = true;
  byId("table").hidden = false;
  if (heading?.table !== state.heading.table) arrive(!heading);
  clock.set(state.clock, now);
  picker.follow();
  draw();
  if (changed.menus) menus.drawFold();
  if (!changed.turn) return;
  const { summons, nudged } = state.turn;
  attention.setNudged(nudged);
  if (!summons || !attention.isLooking) return;
  link.say({ type: "seen", summons });
  if (summons !== turn?.summons && !picker.sent) cue("turn");
}

/** @param {Answer} frame */
function answer(frame) {
  if (frame.text) statusDisplay.toast(frame.text);
  if (frame.text && !frame.done) cue("refusal");
  picker.hear(frame);
  draw();
}

/** @param {Sent} frame */
function hear(frame) {
  if (frame.type === "update" || frame.type === "answer") rememberLayout();
  if (frame.type === "update") update(frame);
  if (frame.type === "go") frame.table ? goTo(frame.table) : menus.askWhichTable();
  if (frame.type === "answer") answer(frame);
  if (frame.type === "replay") replay.show(frame, state.vocabulary);
  if (frame.type === "farewell") {
    panel.close();
    byId("table").hidden = true;
    byId("curtain").hidden = false;
    byId("curtain-words").replaceChildren(...paragraphs(frame.lines));
  }
}

greetTelegram();
loadPreferences();
ignoreMisaimedTaps();

/** @type {Attention} */
const attention = new Attention({
  onChange: () => {
    link.say({ type: "looking", looking: attention.isLooking });
    if (!attention.isLooking) return;
    link.check();
    attention.setNudged(Boolean(state.turn?.nudged));
  },
  onRaised: () => link.raised(attention.unusedMs),
  isTableCovered: () => panel.isOpen,
});
const link = new Link({
  hear,
  cutOff: () => byId("offline").removeAttribute("hidden"),
  isLooking: () => attention.isLooking,
  isInSight: () => attention.isInSight,
});
/** @type {CardPicker} */
const picker = new CardPicker({
  state: () => state,
  send: (cards) => send([state.hand?.command, ...cards].join(" ")),
  pointAt: (card) => hand.pointAt(card),
  refuse: (cards) => hand.shake(cards),
  redraw: draw,
});
const panel = new Panel(() => attention.uncovered());
const menus = new Menus(panel, () => state, send, goTo);
const replay = new Replay(panel);
const statusDisplay = new StatusDisplay();
const lessons = new Lessons();
const clock = new Clock();
const seats = new Seats();
const hand = new Hand(picker);
const trick = new Trick(seats);
