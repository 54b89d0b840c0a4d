// Works out where people and their cards go on a felt of any size, so that nothing covers anything.
// Places are listed clockwise from the viewer's, which is at the bottom. All figures are pixels.

/** @typedef {{x: number, y: number, width: number, height: number}} Box */
/** @import {Point} from "../common/dom.js" */

/**
 * @typedef {object} Needs
 * @property {number} width of the felt
 * @property {number} height
 * @property {number} count of seats
 * @property {number} played the most cards in one play
 * @property {number} held the most cards in a hand that lies open, or 0
 * @property {boolean} hasBar whether the stock and the tools take the bottom corners
 * @property {boolean} showsViewer whether the bottom seat has a portrait, as the others do
 */

/**
 * @typedef {object} Layout
 * @property {boolean} isRing
 * @property {number} card the width of a card that is played
 * @property {number} heldCard the width of a card in an open hand
 * @property {number} avatar or 0 if there is no room for portraits
 * @property {Box[]} people each holds a portrait, a name and an open hand
 * @property {Point[]} plays their middles
 */

// These are in widths of a card. The style sheets have the same steps.
const CARD_HEIGHT = 1.4;
const STEP = 0.42; // between cards side by side, which leaves each index in sight
const ROW_STEP = 0.78;

const GAP = 10;
const NAME_HEIGHT = 19;
const BAR_HEIGHT = 42;
const CORNER_WIDTH = 116;
const SMALLEST_AVATAR = 22;
const GOOD_CARD = 40;
const LARGEST_CARD = 104;

/** @type {(least: number, wanted: number, most: number) => number} */
const clamp = (least, wanted, most) => Math.max(least, Math.min(wanted, most));

/** @param {number} cards */
const spanOf = (cards) => 1 + STEP * (cards - 1);

/** @type {(width: number, card: number) => number} */
export const cardsInARow = (width, card) =>
  Math.max(Math.floor((width - card) / (STEP * card)) + 1, 1);

/** @type {(cards: number, width: number, card: number) => number} */
function handHeight(cards, width, card) {
  const rows = Math.ceil(cards / cardsInARow(width, card));
  return cards && 3 + card * (CARD_HEIGHT + ROW_STEP * (rows - 1));
}

/**
 * Seats people round the edge, with their plays in the middle.
 * @param {Needs} needs
 * @param {number} heldCard
 * @returns {Layout}
 */
function ring({ width, height, count, played, held, hasBar, showsViewer }, heldCard) {
  const aSide = Math.floor((count - 1) / 2);
  const hasTop = count % 2 === 0;
  const bar = hasBar ? BAR_HEIGHT : 0;
  const sideWidth = clamp(74, width * 0.22, 140);
  const middleWidth = width - (aSide ? 2 * (sideWidth + GAP / 2) : GAP);
  const rowHeight = (height - bar) / Math.max(aSide, 1);
  const sideHand = handHeight(held, sideWidth - 4, heldCard);
  const middleHand = handHeight(held, middleWidth - 4, heldCard);
  const spare = aSide ? rowHeight - sideHand - NAME_HEIGHT - 4 : height;
  const room = Math.min(
    spare,
    width * 0.14,
    height * (held ? 0.3 : 0.17) - middleHand,
    held ? 36 : 68,
  );
  const avatar = room < SMALLEST_AVATAR ? 0 : room;
  const sideHeight = avatar + NAME_HEIGHT + sideHand;
  const middleHeight = avatar + NAME_HEIGHT + middleHand;
  const top = hasTop ? middleHeight + GAP / 2 : 0;
  const bottom = height - (showsViewer ? middleHeight + GAP / 2 : 3);
  const span = spanOf(played);

  // The plays of the top and bottom seats lie either between the others, or above and below them.
  const ways = [bottom, Math.min(bottom, height - bar)].flatMap((end) =>
    [true, false].map((isBetween) => {
      const rows = isBetween ? 1 + Number(hasTop) : aSide + 1 + Number(hasTop);
      const sideEnd = isBetween ? Math.min(end, height - bar) : end;
      const card = Math.min(
        (middleWidth / (aSide ? 2 + Number(isBetween) : 1) - GAP * 0.7) / span,
        ((end - top) / Math.max(rows, 2) - GAP * 0.7) / CARD_HEIGHT,
        ((sideEnd - top) / Math.max(aSide, 1) - GAP * 0.7) / CARD_HEIGHT,
        end > height - bar ? (width - 2 * CORNER_WIDTH) / span : LARGEST_CARD,
        LARGEST_CARD,
      );
      return { end, sideEnd, isBetween, card, rows: Math.max(rows, 2) };
    }),
  );
  const { end, sideEnd, isBetween, card, rows } = ways.reduce((a, b) => (b.card > a.card ? b : a));
  const loose = card * CARD_HEIGHT * 1.1 + GAP;
  const middle = (top + end) / 2;
  const pitch = Math.min((end - top) / rows, loose);
  const sidePitch = isBetween ? Math.min((sideEnd - top) / aSide, loose) : pitch;
  // Between the others, the top and bottom plays lie level with the outermost of them.
  const level = Math.min(sidePitch * (aSide - 1), end - top - card * CARD_HEIGHT - GAP);
  const spread = Math.max(pitch * (rows - 1), isBetween && aSide ? level : 0);
  const reach = (aSide * sidePitch) / 2;
  const sideMiddle = isBetween
    ? Math.min(middle, sideEnd - reach)
    : middle - (hasTop ? 0 : pitch / 2);
  const apart = (card * span + GAP) * (isBetween ? 1.15 : 0.85);
  const across = Math.min(apart, (middleWidth - card * span) / 2 - 2);

  /** @type {(way: number) => [Box, Point][]} */
  const side = (way) =>
    Array.from({ length: aSide }, (_, row) => {
      const y = sideMiddle + (row - (aSide - 1) / 2) * sidePitch;
      const wanted = (aSide > 1 ? (row + 0.5) * rowHeight : y) - sideHeight / 2;
      const x = way < 0 ? 0 : width - sideWidth;
      const box = {
        x,
        y: clamp(2, wanted, height - bar - sideHeight),
        width: sideWidth,
        height: sideHeight,
      };
      return [box, { x: width / 2 + way * across, y }];
    });
  /** @type {(y: number, way: number) => [Box, Point]} */
  const upright = (y, way) => {
    const own = held ? middleWidth : sideWidth;
    const box = { x: (width - own) / 2, y, width: own, height: middleHeight };
    return [box, { x: width / 2, y: middle + (way * spread) / 2 }];
  };
  const places = [
    upright(height - middleHeight, 1),
    ...side(-1).reverse(),
    ...(hasTop ? [upright(1, -1)] : []),
    ...side(1),
  ];
  const [people, plays] = [places.map(([box]) => box), places.map(([, point]) => point)];
  return { isRing: true, card: spare < 0 ? 0 : card, heldCard, avatar, people, plays };
}

/**
 * Seats people in rows, each with their play under their name. It needs the least height.
 * @param {Needs} needs
 * @param {number} heldCard
 * @param {number} rows one or two
 * @returns {Layout}
 */
function inRows({ width, height, count, played, held, hasBar }, heldCard, rows) {
  const below = rows > 1 ? Math.floor(count / 2) : count;
  const cellWidth = width / (rows > 1 ? count - below : count);
  const cellHeight = (height - (hasBar ? BAR_HEIGHT : 0)) / rows;
  const own = {
    width: cellWidth - 2,
    height: NAME_HEIGHT + handHeight(held, cellWidth - 6, heldCard),
  };
  const card = Math.min(
    (cellWidth - GAP) / spanOf(played),
    (cellHeight - own.height - 7) / CARD_HEIGHT,
    LARGEST_CARD,
  );
  const viewer = Math.floor(below / 2);
  const people = Array.from({ length: count }, (_, place) => {
    // The bottom row runs from right to left, so that two rows make a circle.
    const step = rows > 1 ? (place + below - 1 - viewer) % count : place;
    const isAbove = step >= below;
    const column = isAbove ? step - below : rows > 1 ? below - 1 - step : step;
    const left = (width - cellWidth * (isAbove ? count - below : below)) / 2;
    return { x: left + column * cellWidth + 1, y: isAbove || rows < 2 ? 0 : cellHeight, ...own };
  });
  const plays = people.map(({ x, y }) => ({
    x: x + own.width / 2,
    y: y + own.height + 3 + (card * CARD_HEIGHT) / 2,
  }));
  return { isRing: false, card, heldCard, avatar: 0, people, plays };
}

/**
 * A ring is what a table looks like, so rows are taken only where their cards are clearly larger.
 * @param {Needs} needs
 */
export function layOut(needs) {
  const largest = clamp(
    26,
    Math.min(needs.width, needs.height) * (needs.count > 2 ? 0.12 : 0.17),
    60,
  );
  const worth = (/** @type {Layout} */ { isRing, card, heldCard }) =>
    Math.min(card, GOOD_CARD, needs.held ? heldCard * 1.3 : GOOD_CARD) * (isRing ? 1.2 : 1) +
    (card + (needs.held ? heldCard : 0)) / 1000;
  return [1, 0.85, 0.72, 0.6, 0.45]
    .map((share) => Math.max(largest * share, 20))
    .flatMap((heldCard) => [
      ring(needs, heldCard),
      inRows(needs, heldCard, 2),
      ...(needs.count > 4 ? [] : [inRows(needs, heldCard, 1)]),
    ])
    .reduce((best, own) => (worth(own) > worth(best) ? own : best));
}
