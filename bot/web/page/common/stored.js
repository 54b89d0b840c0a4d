// What the page keeps on its reader's device. An iframe may be allowed no storage, and then
// nothing outlasts the page.

/** @param {string} name */
export function stored(name) {
  try {
    return JSON.parse(localStorage.getItem(name) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export function store(name, value) {
  try {
    localStorage.setItem(name, JSON.stringify(value));
  } catch {
    // It is not kept.
  }
}
