// Fits words into their room.

const SMALLEST_PX = 8;

/**
 * Shows each label whole: in smaller letters, or at the very worst on two lines.
 * @param {Element} parent of labels with the class `fitted`
 */
export function fitLabels(parent) {
  const labels = /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(".fitted")]);
  for (const label of labels) label.removeAttribute("style");
  const sizes = labels.map((label) => {
    const usual = Number.parseFloat(getComputedStyle(label).fontSize);
    const { clientWidth: room, scrollWidth: needed } = label;
    return needed > room ? (usual * (room - 2)) / needed : 0;
  });
  labels.forEach((label, at) => {
    const size = sizes[at];
    if (!size) return;
    label.style.fontSize = `${Math.max(size, SMALLEST_PX)}px`;
    if (size < SMALLEST_PX) Object.assign(label.style, { whiteSpace: "normal", lineHeight: "1" });
  });
}

/** @param {Element} node */
export function overflows(node) {
  return node.scrollHeight > node.clientHeight + 1 || node.scrollWidth > node.clientWidth + 1;
}
