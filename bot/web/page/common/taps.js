// The second half of a double tap must do nothing that the first did not.

const DOUBLE_TAP_MS = 450;

let spentAt = Number.NEGATIVE_INFINITY;

export function spendTap() {
  spentAt = performance.now();
}

/** @param {number} [since] when the first tap was, unless it is the last that sent a command */
export function isSecondTap(since = spentAt) {
  return performance.now() - since < DOUBLE_TAP_MS;
}
