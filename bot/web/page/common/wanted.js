// Tells the reader that a table is waiting for them, while something else is in front of it.

/** @import {App} from "./main.js" */

/** @param {App} app */
export function drawWanted({ state, trail, panel }) {
  const { place, other_tables, frame } = state;
  const here = place.table && state.wanted;
  const other = other_tables.find(({ awaits }) => awaits);
  const table = here ? place.table : other?.table;
  for (const strip of document.querySelectorAll(".wanted")) {
    const [words, , way] = /** @type {HTMLElement[]} */ ([...strip.children]);
    if (!words || !way) continue;
    // The bar has no room for a whole prompt.
    const own =
      here && state.turn.summons && strip.closest("#bar") ? frame.labels.state_turn : here;
    const text = own || (other ? `${other.state}: ${other.name}` : "");
    if (words.textContent !== text) words.textContent = text;
    strip.classList.toggle("yours", Boolean(table));
    strip.classList.toggle("elsewhere", !here);
    strip.classList.toggle("nudged", Boolean(here && state.turn.nudged));
    way.textContent = frame.labels.to_table;
    way.onclick = () => {
      panel.close();
      if (table && (place.screen || !here)) trail.go({ table, screen: "", group: 0 });
    };
  }
}
