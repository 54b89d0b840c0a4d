// Animates cards. With reduced motion, everything is simply where it belongs.

import { centreOf } from "../common/dom.js";

/** @import {Point} from "../common/dom.js" */

const REDUCED = matchMedia("(prefers-reduced-motion: reduce)");
const EASING = "cubic-bezier(.2, .8, .3, 1)";

/**
 * @param {Element} node
 * @param {Point} point
 */
function wayTo(node, point) {
  const own = centreOf(node);
  return `translate(${point.x - own.x}px, ${point.y - own.y}px)`;
}

/**
 * @param {Element} node
 * @param {Point} from
 */
export function flyIn(node, from, { scale = 1, delay = 0, duration = 280 } = {}) {
  if (REDUCED.matches || document.hidden) return;
  const start = { transform: `${wayTo(node, from)} scale(${scale})`, opacity: scale < 1 ? 0 : 1 };
  node.animate([{ ...start, offset: 0 }], { duration, delay, easing: EASING, fill: "backwards" });
}

/**
 * The element is removed when it has arrived.
 * @param {Element} node
 * @param {Point} to
 */
export function flyOff(node, to) {
  if (REDUCED.matches || document.hidden) return node.remove();
  for (const flight of node.getAnimations()) flight.finish();
  const end = { transform: `${wayTo(node, to)} scale(.35)`, opacity: 0 };
  const flight = node.animate([end], { duration: 380, easing: "ease-in", fill: "forwards" });
  flight.onfinish = flight.oncancel = () => node.remove();
}

/** @param {Element} node */
export function shake(node) {
  if (REDUCED.matches) return;
  const frames = [0, -6, 6, -4, 0].map((x) => ({ transform: `translateX(${x}px)` }));
  node.animate(frames, { duration: 260 });
}
