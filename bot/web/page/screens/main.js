// Draws home, and every screen that the chat would send as messages.

import { controlButton } from "../common/controls.js";
import { button, byId, element, fill, goat } from "../common/dom.js";
import { richText, splitAtLine } from "../common/text.js";
import { HOME, isSamePlace } from "../common/trail.js";
import { ShortcutOffer } from "./shortcut.js";

/** @import {App, View} from "../common/main.js" */
/** @import {Block, OtherTable} from "../wire" */

const LONGEST_TITLE = 60; // A longer first line is set as plain text.
const IDLE_TABLES_SHOWN = 3; // The rest fold away, so that the ways to play stay in sight.

/**
 * @param {App} app
 * @param {Block} block
 * @param {boolean} isFirst
 */
function section(app, { paragraphs, rows, picture }, isFirst) {
  const [opening, ...others] = paragraphs;
  const [firstLine, rest] = splitAtLine(opening?.spans ?? []);
  const title = firstLine.map(({ text }) => text).join("");
  const text = paragraphs.map(richText);
  if (isFirst && opening && !opening.folded) {
    const size = title.length > LONGEST_TITLE ? "long" : "";
    const heading = element(
      "h1",
      size,
      ...richText({ spans: firstLine, folded: false }).childNodes,
    );
    const under = rest.length ? [{ spans: rest, folded: false }] : [];
    text.splice(0, text.length, heading, ...[...under, ...others].map(richText));
  }
  const buttons = rows.map((row) =>
    element("div", "choices", ...row.map((own) => controlButton(app, own))),
  );
  const src = `${document.documentElement.dataset.folder}/pictures/${picture}`;
  const image = picture && Object.assign(element("img", ""), { src, alt: title });
  // The picture comes last, so that nothing moves under a finger when it has loaded.
  return element("section", text.length ? "paper-block" : "", ...text, ...buttons, image);
}

/** @param {App} app */
function ownTables({ state, trail }) {
  const line = (/** @type {OtherTable} */ { table, name, state, awaits }) => {
    const go = () => trail.go({ table, screen: "", group: 0 });
    const node = button(
      `plain noted${awaits ? " awaits" : ""}`,
      go,
      name,
      element("small", "", state),
    );
    node.dataset.does = table;
    return node;
  };
  const { other_tables: tables, frame } = state;
  const shown = Math.max(tables.filter(({ awaits }) => awaits).length, IDLE_TABLES_SHOWN);
  const rest = tables.slice(shown).map(line);
  const folded = element(
    "details",
    "",
    element("summary", "", `${frame.labels.own_tables}: +${rest.length}`),
    ...rest,
  );
  return tables.length
    ? element(
        "section",
        "own-tables",
        ...tables.slice(0, shown).map(line),
        rest.length ? folded : "",
      )
    : "";
}

/**
 * @param {App} app
 * @returns {View}
 */
export function start(app) {
  const { state } = app;
  const root = byId("screens");
  const shortcut = new ShortcutOffer(state);
  let address = "";
  return {
    draw() {
      const { blocks, place, frame } = state;
      root.hidden = !blocks;
      if (!blocks) {
        address = "";
        return;
      }
      const isHome = isSamePlace(place, HOME);
      root.classList.toggle("home", isHome);
      fill(root, [blocks, frame, isHome && state.other_tables], () => {
        const sections = blocks.map((block, at) => section(app, block, !at));
        const heading = element("h1", "", goat(), frame.labels.title);
        return isHome ? [heading, ownTables(app), ...sections, shortcut.node] : sections;
      });
      if (address === place.screen) return;
      address = place.screen;
      root.scrollTop = 0;
      root.focus();
      if (isHome) shortcut.consider();
    },
  };
}
