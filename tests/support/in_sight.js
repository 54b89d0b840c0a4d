// Runs inside the page, and lists whatever is covered, cut off or too small.

window.faultsInSight = () => {
  const faults = [];
  const name = (node) => (node.closest("[id]")?.id ?? "") + " " + (node.getAttribute("class") ?? node.tagName);
  const isShown = (node) =>
    node.getClientRects().length > 0 &&
    getComputedStyle(node).visibility === "visible" &&
    !node.closest(".unseen, details:not([open]) > :not(summary)");
  const all = (selector) => [...document.querySelectorAll(selector)].filter(isShown);
  const hasText = (node) => [...node.childNodes].some((own) => own.nodeType === 3 && own.data.trim());
  const isPainted = (node) =>
    node instanceof SVGElement
      ? node.tagName !== "svg"
      : hasText(node) || !/rgba\(.*, 0\)/.test(getComputedStyle(node).backgroundColor);
  const coverAt = (node, x, y) => {
    if (x < 0 || y < 0 || x > innerWidth || y > innerHeight) return "the window's edge";
    if (node.contains(document.elementFromPoint(x, y))) return null;
    for (const top of document.elementsFromPoint(x, y)) {
      if (node.contains(top) || top.contains(node)) return null;
      if (isPainted(top)) return name(top.closest("svg") ?? top);
    }
    return "nothing, yet it is not there";
  };
  const scope = document.querySelector("dialog[open]") ? "dialog" : "body";

  for (const card of all(`${scope} .card:not(.back)`)) {
    // These are the corners of the index, which is the rank with the suit under it.
    const points = [9, 35].flatMap((x) => [11, 70].map((y) => new DOMPoint(x, y)));
    const seen = points.map((point) => point.matrixTransform(card.getScreenCTM()));
    const cover = seen.map(({ x, y }) => coverAt(card, x, y)).find(Boolean);
    if (cover) faults.push(`the index of a card in ${name(card.parentElement)} is under ${cover}`);
    const least = card.closest(".held") ? 19 : 24;
    if (card.getBoundingClientRect().width < least) faults.push(`a card in ${name(card.parentElement)} is too small`);
  }

  for (const label of all(`${scope} *`).filter((node) => hasText(node) && !(node instanceof SVGElement))) {
    // These two are made to take the place of what is under them.
    if (label.closest(".seat")?.querySelector(".speech") && !label.closest(".speech")) continue;
    if (label.id === "title" && document.getElementById("caption").textContent) continue;
    const scroller = label.closest("#screens, .sheet");
    const range = document.createRange();
    const lines = [...label.childNodes].filter((own) => own.nodeType === 3).flatMap((own) => {
      range.selectNode(own);
      return [...range.getClientRects()].filter((line) => line.width > 1);
    });
    const holder = label.closest("button, .plate, .speech, .who, #board, #ask, .wanted, .paper-block");
    const boxes = [holder, label.closest("#board")].filter(Boolean).map((own) => own.getBoundingClientRect());
    boxes.push(new DOMRect(0, scroller ? -1e6 : 0, innerWidth, scroller ? 2e6 : innerHeight));
    const said = `«${label.textContent.slice(0, 24)}» in ${name(label)}`;
    for (const line of lines) {
      const slack = line.height / 4; // A line's box is taller than its letters.
      const isOutside = (box) =>
        line.left < box.left - 1 || line.right > box.right + 1 ||
        line.top + slack < box.top || line.bottom - slack > box.bottom;
      if (boxes.some(isOutside)) faults.push(`${said} is cut`);
      else if (!scroller) {
        const y = line.top + line.height / 2;
        const along = [line.left + 2, line.right - 2];
        const cover = along.map((x) => coverAt(label, x, y)).find(Boolean);
        if (cover) faults.push(`${said} is under ${cover}`);
      }
    }
    if (Number.parseFloat(getComputedStyle(label).fontSize) < 8) faults.push(`${said} is too small`);
  }

  const gap = (a, b) => Math.max(a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom);
  const plays = all(".play .fan").map((own) => own.getBoundingClientRect());
  if (plays.some((one, at) => plays.slice(0, at).some((other) => gap(one, other) < 5))) faults.push("two plays touch");

  if (all("#ask.yours").length && document.querySelector("#felt .play") && !plays.length)
    faults.push("the trick is hidden on the reader's turn");

  const cards = all("[data-card]");
  const picked = cards.map((card) => card.getAttribute("aria-pressed"));
  for (const card of cards) card.setAttribute("aria-pressed", "true");
  const above = all("#controls button, #ask").map((own) => own.getBoundingClientRect());
  if (all(".lift").some((lift) => above.some((own) => gap(lift.getBoundingClientRect(), own) < 3)))
    faults.push("a picked card runs into what is above it");
  cards.forEach((card, at) => card.setAttribute("aria-pressed", picked[at]));
  return faults;
};
