// Draws the text of a screen.

import { element } from "./dom.js";

/** @import {Paragraph, Span} from "../wire" */

const SUIT_EMOJI = /([♠♥♦♣]\uFE0F?)/u;
/** @type {Intl.DateTimeFormatOptions} */
const DAY_AND_TIME = {
  weekday: "short",
  day: "numeric",
  month: "long",
  hour: "2-digit",
  minute: "2-digit",
};

/** @param {Span} span */
function styled({ text, styles, moment }) {
  const words = moment
    ? new Date(moment * 1000).toLocaleString(document.documentElement.lang, DAY_AND_TIME)
    : text;
  // A black suit needs paper under it in the dark theme.
  const parts = words
    .split(SUIT_EMOJI)
    .map((own, at) => (at % 2 ? element("span", "suit", own) : own));
  return element("span", styles.join(" "), ...parts);
}

/** @param {Paragraph} paragraph */
export function richText({ spans, folded }) {
  if (!folded) return element("p", "", ...spans.map(styled));
  const [first, rest] = splitAtLine(spans);
  return element(
    "details",
    "",
    element("summary", "", ...first.map(styled)),
    element("p", "", ...rest.map(styled)),
  );
}

/**
 * @param {Span[]} spans
 * @returns {[Span[], Span[]]} the first line, and the others
 */
export function splitAtLine(spans) {
  const at = spans.findIndex(({ text }) => text.includes("\n"));
  const broken = spans[at];
  if (!broken) return [spans, []];
  const end = broken.text.indexOf("\n");
  return [
    [...spans.slice(0, at), { ...broken, text: broken.text.slice(0, end) }],
    [{ ...broken, text: broken.text.slice(end + 1) }, ...spans.slice(at + 1)],
  ];
}
