// Joins the parts: frames change the state, and the part for the reader's place draws it.

import { ignoreMisaimedTaps, rememberLayout } from "./aim.js";
import { Attention } from "./attention.js";
import { Clock } from "./clock.js";
import { byId, element, labelled } from "./dom.js";
import { Link } from "./link.js";
import { Panel } from "./panel.js";
import { loadPart } from "./parts.js";
import { askForWriteAccess, greetTelegram, on, opening, post, share } from "./telegram.js";
import { HOME, isSamePlace, Trail } from "./trail.js";
import { drawWanted } from "./wanted.js";

/** @import {Answer, Sent, Shown, State, Update} from "../wire" */

/**
 * @typedef {object} App what each part is given
 * @property {State} state
 * @property {Trail} trail
 * @property {Panel} panel
 * @property {Link} link
 * @property {Attention} attention
 * @property {(command: string, position?: string) => string} send gives the command's id
 * @property {(text: string) => void} toast
 */

/**
 * @typedef {object} View what each part gives back
 * @property {(changed: Shown) => void} draw shows the state, or hides if its place is another's
 * @property {() => void} [beforeCommand]
 * @property {(answer: Answer) => void} [hear]
 * @property {() => void} [askWhichTable]
 * @property {() => HTMLElement | null} [toastPlace]
 */

const TOAST_MS = 4000;
const READING_MS = 90; // Each letter takes this long to read.

// The first frame fills it, and nothing is drawn before that.
const state = /** @type {State} */ ({});
/** @type {Map<string, View | null>} A part is null while it is loading. */
const views = new Map();
let toastTimer = 0;
let toastText = "";
let hasSocketSpoken = false;
let isWayBackShown = false;

/** @param {string} text */
function toast(text) {
  clearTimeout(toastTimer);
  toastText = text;
  for (const old of document.querySelectorAll("#toast, #notice")) old.replaceChildren();
  if (!text || !views.get(wantedPart())) return;
  const place = (!panel.isOpen && views.get("table")?.toastPlace?.()) || byId("notice");
  if (place.id === "notice") (panel.isOpen ? byId("panel") : document.body).append(place);
  place.append(element("span", "", text));
  toastTimer = setTimeout(() => toast(""), Math.max(TOAST_MS, text.length * READING_MS));
}

function wantedPart() {
  return state.blocks ? "screens" : "table";
}

/** @param {Shown} changed */
function draw(changed) {
  const name = wantedPart();
  if (!views.has(name)) {
    views.set(name, null);
    loadPart(name, app).then((view) => {
      views.set(name, view);
      draw(state);
      toast(toastText);
    });
  }
  if (!views.get(name)) return;
  const { labels, language } = state.frame;
  document.documentElement.lang = language;
  document.body.classList.remove("waiting");
  byId("curtain").hidden = true;
  byId("bar").hidden = !state.place.screen || isSamePlace(state.place, HOME);
  byId("offline").textContent = labels.offline;
  labelled(byId("way-back"), labels.back);
  labelled(byId("home"), labels.home);
  for (const view of views.values()) view?.draw(changed);
  drawWanted(app);
  showWayBack();
}

function showWayBack() {
  const isVisible = panel.isOpen || trail.hasWayBack;
  if (isVisible !== isWayBackShown) post("setup_back_button", { is_visible: isVisible });
  isWayBackShown = isVisible;
}

/** @param {Update} frame */
function update({ changed, now, leads_on, notice }) {
  if (changed.frame && changed.frame.version !== document.documentElement.dataset.version)
    return location.reload();
  const hasMoved = changed.place && !(state.place && isSamePlace(state.place, changed.place));
  Object.assign(state, changed);
  if (changed.place) trail.note(changed.place, Boolean(leads_on));
  if (hasMoved) {
    toast("");
    panel.close(); // Its buttons were for the last place.
  }
  byId("offline").hidden = true;
  clock.set(state.place.table ? state.clock : null, now);
  draw(changed);
  if (notice) toast(notice);
  if (state.expects_calls) askForWriteAccess();
  attention.setNudged(Boolean(state.place.table && state.turn.nudged));
  const summons = changed.turn?.summons;
  if (summons && attention.isLooking) link.say({ type: "seen", summons });
}

/** @param {Answer} frame */
function answer(frame) {
  if (frame.text) toast(frame.text);
  if (frame.link) share({ ...frame, link: frame.link });
  views.get("table")?.hear?.(frame);
}

/** @param {Sent} frame */
function hear(frame) {
  hasSocketSpoken = true;
  if (frame.type === "update" || frame.type === "answer") rememberLayout();
  if (frame.type === "update") update(frame);
  if (frame.type === "answer") answer(frame);
  if (frame.type === "which") views.get("table")?.askWhichTable?.();
  if (frame.type === "farewell") {
    panel.close();
    for (const node of document.querySelectorAll("main, #bar, #offline"))
      node.setAttribute("hidden", "");
    byId("curtain").hidden = false;
    byId("curtain-words").replaceChildren(...frame.lines.map((line) => element("p", "", line)));
  }
  const isLoading = state.place && !views.get(wantedPart());
  document.body.classList.toggle("waiting", Boolean(isLoading));
}

greetTelegram();
ignoreMisaimedTaps();

/** @type {Attention} */
const attention = new Attention({
  onChange: () => {
    link.say({ type: "looking", looking: attention.isLooking });
    if (!attention.isLooking) return;
    link.check();
    attention.setNudged(Boolean(state.place?.table && state.turn.nudged));
  },
  onRaised: () => link.raised(attention.unusedMs),
  isTableCovered: () => panel.isOpen || Boolean(state.place?.screen),
});
/** @type {Trail} */
const trail = new Trail((place) => {
  document.body.classList.add("waiting");
  link.visit(place);
});
const link = new Link({
  hear,
  cutOff: () => Boolean(state.frame) && byId("offline").removeAttribute("hidden"),
  isLooking: () => attention.isLooking,
  place: () => trail.here,
});
const panel = new Panel(() => {
  showWayBack();
  if (panel.isOpen) return;
  document.body.append(byId("notice"));
  attention.uncovered();
});
const clock = new Clock();
/** @type {App} */
const app = {
  state,
  trail,
  panel,
  link,
  attention,
  toast,
  send(command, position = state.hand?.position ?? "") {
    views.get("table")?.beforeCommand?.();
    toast("");
    document.body.classList.add("waiting");
    return link.command({ position, command, group: state.place.group });
  },
};

const goBack = () => (panel.isOpen ? panel.close() : trail.back());
on("back_button_pressed", goBack);
byId("way-back").onclick = goBack;
byId("home").onclick = () => trail.go(HOME);
opening.firstFrame.then((frame) => frame && !hasSocketSpoken && update(frame));
