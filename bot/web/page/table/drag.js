// Lets a card be dragged up from the hand.

import { isMisaimed } from "../common/aim.js";

const SLOP_PX = 10; // a thumb that moves less is tapping
const THROW_PX = 40;

/**
 * @param {HTMLElement} node
 * @param {{onTap: () => void, onThrow: () => void}} listener
 */
export function makeDraggable(node, { onTap, onThrow }) {
  /** @type {PointerEvent | null} */
  let start = null;
  let hasMoved = false;

  function letGo() {
    start = null;
    node.classList.remove("dragged");
    node.style.transform = "";
  }

  node.onpointerdown = (event) => {
    if (!event.isPrimary || event.button) return;
    [start, hasMoved] = [event, false];
    node.setPointerCapture(event.pointerId);
  };
  node.onpointermove = (event) => {
    if (event.pointerId !== start?.pointerId) return;
    const [x, y] = [event.clientX - start.clientX, event.clientY - start.clientY];
    hasMoved ||= Math.hypot(x, y) > SLOP_PX;
    if (!hasMoved) return;
    node.classList.add("dragged");
    node.style.transform = `translate(${x}px, ${y}px)`;
  };
  node.onpointerup = (event) => {
    if (event.pointerId !== start?.pointerId) return;
    if (start.clientY - event.clientY > THROW_PX && !isMisaimed(node)) onThrow();
    letGo();
  };
  node.onpointercancel = letGo;
  node.onclick = (event) => {
    const isByKey = event.detail === 0;
    if (isByKey || !hasMoved) onTap();
  };
}
