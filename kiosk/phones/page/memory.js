// What a phone remembers between visits. Where the browser stores nothing, it lasts for this visit.

/** @type {Map<string, string>} */
const thisVisit = new Map();

/** @param {string} name */
export function recall(name) {
  try {
    return thisVisit.get(name) ?? localStorage.getItem(name);
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {string} value
 */
export function remember(name, value) {
  if (thisVisit.get(name) === value) return;
  thisVisit.set(name, value);
  try {
    localStorage.setItem(name, value);
  } catch {
    // Storage is blocked or full.
  }
}
