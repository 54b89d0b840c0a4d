// Shows the score, the table's name, the stock and the prompt.

import { byId, element, fill, icon, labelled } from "../common/dom.js";
import { back, face, pip, withPips } from "./cards.js";
import { fitLabels } from "./fit.js";
import { initial } from "./seats.js";

/** @import {PackShown, Score, State, Vocabulary} from "../wire" */

const MOST_NAMED_SIDES = 3;

/**
 * @param {Score} score
 * @param {number} seats
 */
function standings({ sides }, seats) {
  const isTight = sides.length > MOST_NAMED_SIDES;
  return sides.map(({ side, name, short, figure, detail, points }) => {
    const shortest = short.length <= 3 ? short : sides.length === seats ? initial(short) : "";
    const lines = isTight ? [`${shortest} ${points}`] : [short, sides.length > 2 ? points : detail];
    const who = element("span", "who", ...lines.map((line) => element("span", "fitted", line)));
    who.setAttribute("aria-hidden", "true");
    const spoken = element("span", "unseen", `${name} ${detail}`);
    return element("span", `standing side-${side}`, element("b", "", figure), who, spoken);
  });
}

/**
 * @param {PackShown} pack
 * @param {Vocabulary} vocabulary
 */
function stock({ trump, stock, shown }, vocabulary) {
  return [
    element("span", "trump-suit", pip(trump)),
    shown ? element("span", stock ? "shown under" : "shown", face(shown, vocabulary)) : "",
    stock ? element("span", "stock", back(), element("b", "", `${stock}`)) : "",
  ];
}

/** @param {State} state */
function drawOtherTables({ other_tables: others, heading, vocabulary }) {
  const node = byId("which-table");
  const waiting = others.find(({ awaits }) => awaits);
  node.hidden = !others.length;
  const label = waiting?.is_urgent ? vocabulary.words.elsewhere : `${others.length + 1}`;
  node.classList.toggle("yours", Boolean(waiting));
  node.classList.toggle("urgent", Boolean(waiting?.is_urgent));
  fill(node, label, () => [icon("tables"), label]);
  labelled(node, `${label} · ${waiting ? `${waiting.state}: ${waiting.name}` : heading.name}`);
}

/**
 * @param {State} state
 * @param {string} prompt
 */
export function drawStatus(state, prompt) {
  const { heading, score, pack, vocabulary, turn, menus, frame } = state;
  const { words } = vocabulary;
  byId("title").textContent = score ? `${heading.title} · ${score.title}` : heading.name;
  byId("title").classList.toggle("unseen", !score);
  fill(byId("score"), [score, heading.name, words.sheet], () => {
    queueMicrotask(() => fitLabels(byId("score")));
    return score
      ? [element("span", "unseen", words.sheet), ...standings(score, state.seats.length)]
      : [heading.name];
  });
  byId("score").dataset.sides = `${score?.sides.length ?? 0}`;
  fill(byId("pack"), [pack, vocabulary.language], () => (pack ? stock(pack, vocabulary) : []));
  fill(byId("prompt"), prompt, () => withPips(prompt));
  byId("prompt").setAttribute("aria-live", turn.summons ? "assertive" : "polite");
  byId("ask").classList.toggle("yours", turn.summons > 0);
  byId("ask").classList.toggle("nudged", turn.nudged);
  drawOtherTables(state);
  labelled(byId("hand"), words.hand);
  labelled(byId("trick"), words.trick);
  /** @type {[id: string, label: string, isThere: unknown][]} */
  const tools = [
    ["to-home", frame.labels.home, true],
    ["menu", words.menu, true],
    ["pack", words.facts, pack],
    ["last-trick", words.last_trick, state.last_trick],
    ["signals", words.signals, menus.signals.length],
    ["remarks", words.remarks, menus.remarks.length],
  ];
  for (const [id, label, isThere] of tools) {
    Object.assign(labelled(byId(id), label), { title: label, hidden: !isThere });
  }
}
