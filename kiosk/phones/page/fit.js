// Text wraps, and then shrinks until it fits its box, as it does on the box's own screen.

const SMALLEST = 11; // units
const SHRINK = 0.93;
const LEADING = 0.2; // of the size: the room above and below the letters, which may stick out

/**
 * All are measured before any is changed, so that the browser lays the page out once a round.
 *
 * @param {HTMLElement[]} texts
 * @param {number} scale Pixels a unit.
 */
export function fit(texts, scale) {
  let unsettled = texts;
  while (unsettled.length) {
    unsettled = unsettled.filter(overflows).filter((text) => {
      const size = sizeOf(text);
      if (size <= SMALLEST * scale) {
        text.classList.add("tight");
        return false;
      }
      text.style.fontSize = `${size * SHRINK}px`;
      return true;
    });
  }
}

/** @param {HTMLElement} text */
function sizeOf(text) {
  return Number.parseFloat(text.style.fontSize);
}

/** @param {HTMLElement} text */
function overflows(text) {
  const lines = /** @type {HTMLElement} */ (text.firstElementChild);
  const room = text.offsetHeight + LEADING * sizeOf(text) + 1;
  return lines.scrollWidth > text.offsetWidth || lines.offsetHeight > room;
}
