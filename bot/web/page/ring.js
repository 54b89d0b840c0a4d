// Where seats and their cards lie on the felt, in percent. The viewer is at the bottom, and play
// goes clockwise.

/** @typedef {[x: number, y: number]} Spot */
/** @typedef {{seat: Spot, play: Spot}} Place */

const SEAT_RADIUS = 20;
const CARD_HEIGHT = 1.4; // in its widths

/** @type {Place} */
const BOTTOM = { seat: [50, 91], play: [50, 76] };
/** @type {Place} */
const TOP = { seat: [50, 11], play: [50, 39] };

/** @type {Place[][]} The left half of the table, from the bottom, by how many sit there. */
const LEFT = [
  [],
  [{ seat: [10, 46], play: [32, 58] }],
  [
    { seat: [10, 58], play: [31, 66] },
    { seat: [12, 20], play: [31, 42] },
  ],
  [
    { seat: [9, 66], play: [31, 73] },
    { seat: [9, 38], play: [28, 54] },
    { seat: [24, 11], play: [32, 36] },
  ],
];
/** @type {Place} With nobody opposite, two others sit further up. */
const CORNER = { seat: [15, 16], play: [34, 44] };

/**
 * @param {Place} place
 * @returns {Place}
 */
function mirrored({ seat, play }) {
  return { seat: [100 - seat[0], seat[1]], play: [100 - play[0], play[1]] };
}

/**
 * @param {number} seat
 * @param {number} count
 * @param {number | null} viewer
 */
export function placeOf(seat, count, viewer) {
  const left = count === 3 ? [CORNER] : (LEFT[Math.floor((count - 1) / 2)] ?? []);
  const ring = [BOTTOM, ...left, ...(count % 2 ? [] : [TOP]), ...left.map(mirrored).reverse()];
  return ring[(seat - (viewer ?? 0) + count) % count] ?? BOTTOM;
}

/**
 * The widest card, in pixels, with which no play covers another, or a seat beside it.
 * @param {number} count
 * @param {number} span of a play, in cards' widths
 * @param {{width: number, height: number}} felt
 */
export function roomForCard(count, span, { width, height }) {
  const places = Array.from({ length: count }, (_, seat) => placeOf(seat, count, 0));
  const rooms = places.flatMap(({ seat, play: [x, y] }, own) => [
    Math.abs(seat[0] - 50) < 30
      ? width
      : (2 * (Math.abs(x - seat[0]) * width * 0.01 - SEAT_RADIUS)) / span,
    ...places.slice(0, own).map(({ play }) => {
      const [across, down] = [Math.abs(x - play[0]) * width, Math.abs(y - play[1]) * height];
      return Math.max(across / span, down / CARD_HEIGHT) * 0.01;
    }),
  ]);
  return Math.min(...rooms);
}

/**
 * @param {HTMLElement} node
 * @param {Spot} spot
 */
export function put(node, [x, y]) {
  node.style.left = `${x}%`;
  node.style.top = `max(${y}%, var(--highest, 0px))`;
}
