// A tap must not do what its maker did not aim at. The table changes by itself, and a finger that
// was already on its way comes down on whatever is there now.
//
// A button whose press cannot be taken back says what it would do in `data-does`.

import { centreOf } from "./dom.js";

/** @import {Point} from "./dom.js" */

const REACTION_MS = 450;
const LAYOUTS_KEPT = 20;

/** @type {{until: number, buttons: {box: DOMRect, does: string}[]}[]} the topmost button last */
const layouts = [];
/** @type {Point & {at: number}} */
let lastPress = { x: 0, y: 0, at: 0 };

/** Call it just before the table changes by anything but a tap on it. */
export function rememberLayout() {
  /** @type {NodeListOf<HTMLElement>} */
  const nodes = document.querySelectorAll("main button, dialog[open]");
  const buttons = [...nodes].map((node) => ({
    box: node.getBoundingClientRect(),
    does: node.dataset.does ?? "",
  }));
  layouts.push({ until: performance.now(), buttons });
  if (layouts.length > LAYOUTS_KEPT) layouts.shift();
}

/**
 * Says whether something else lay where this button was pressed, a moment before or during the press.
 * @param {HTMLElement} node
 */
export function isMisaimed(node, isByKey = false) {
  const { x, y, at } = isByKey ? { ...centreOf(node), at: performance.now() } : lastPress;
  const does = node.dataset.does;
  if (!does) return false;
  return layouts.some(({ until, buttons }) => {
    const there = buttons
      .filter(({ box }) => box.left <= x && x < box.right && box.top <= y && y < box.bottom)
      .at(-1);
    return until > at - REACTION_MS && there && there.does !== does;
  });
}

export function ignoreMisaimedTaps() {
  const notePress = (/** @type {PointerEvent} */ event) => {
    lastPress = { x: event.clientX, y: event.clientY, at: performance.now() };
  };
  const check = (/** @type {MouseEvent} */ event) => {
    const node = /** @type {Element} */ (event.target).closest("main button");
    if (node instanceof HTMLElement && isMisaimed(node, !event.detail)) event.stopPropagation();
  };
  addEventListener("pointerdown", notePress, { capture: true });
  addEventListener("click", check, { capture: true });
}
