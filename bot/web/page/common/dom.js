// Builds elements. Text only ever becomes text nodes, never markup.

const SVG = "http://www.w3.org/2000/svg";

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export function element(tag, className, ...children) {
  const node = document.createElement(tag);
  node.className = className;
  node.append(...children);
  return node;
}

/**
 * @param {string} className
 * @param {() => void} onclick
 * @param {(Node | string)[]} children
 */
export function button(className, onclick, ...children) {
  return Object.assign(element("button", className, ...children), { type: "button", onclick });
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
export function shape(tag, attributes, ...children) {
  const node = document.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, `${value}`);
  node.append(...children);
  return node;
}

/**
 * @template {Element} Kind
 * @param {Kind} node
 * @param {string} label
 */
export function labelled(node, label) {
  node.setAttribute("aria-label", label);
  return node;
}

/**
 * Moves only what is out of place, so that focus and running animations are kept.
 * @param {Element} parent
 * @param {Element[]} children
 */
export function arrange(parent, children) {
  for (const child of [...parent.children]) if (!children.includes(child)) child.remove();
  children.forEach((child, place) => {
    const there = parent.children[place] ?? null;
    if (there !== child) parent.insertBefore(child, there);
  });
}

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Refills an element only if what it shows has changed, so that a redraw swallows no tap.
 * @param {Element} parent
 * @param {unknown} source
 * @param {() => (Node | string)[]} children
 */
export function fill(parent, source, children) {
  const written = JSON.stringify(source) ?? "";
  if (drawnFrom.get(parent) === written) return;
  drawnFrom.set(parent, written);
  parent.replaceChildren(...children());
}

/** @typedef {{x: number, y: number}} Point */

/** @param {Element} node */
export function centreOf(node) {
  const box = node.getBoundingClientRect();
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** @param {string} name of a symbol that is drawn with lines */
export function icon(name) {
  const attributes = { viewBox: "0 0 24 24", "aria-hidden": "true" };
  return shape("svg", attributes, shape("use", { href: `#icon-${name}` }));
}

export function goat() {
  const attributes = { viewBox: "0 0 100 100", "aria-hidden": "true" };
  return shape("svg", attributes, shape("use", { href: "#goat" }));
}
