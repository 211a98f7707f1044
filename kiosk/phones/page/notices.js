// What the page says by itself. The sentences are those of kiosk/phones/sentences.py.

import { byId, write } from "./parts.js";

const SHOWN_FOR = 4000; // milliseconds

/** @type {Record<string, Record<string, string>>} */
const sentences = await (await fetch("/sentences.json")).json();
let timer = 0;

/** The first of the browser's languages that the box speaks. */
export const browserLanguage = navigator.languages
  .map((tag) => tag.slice(0, 2))
  .find((language) => language in sentences);

/** @param {string} name */
function sentence(name) {
  return sentences[document.documentElement.lang]?.[name] ?? "";
}

/**
 * Over the picture.
 *
 * @param {string} name
 */
export function tell(name, { lasting = false } = {}) {
  clearTimeout(timer);
  write("notice", sentence(name));
  if (!lasting) timer = setTimeout(withdraw, SHOWN_FOR);
}

export function withdraw() {
  clearTimeout(timer);
  write("notice", "");
}

/**
 * In place of the picture, for a phone that has not joined.
 *
 * @param {string} name
 * @param {{number?: number, mayAsk?: boolean}} extras
 */
export function showDoor(name, { number, mayAsk = false } = {}) {
  withdraw();
  write("reason", sentence(name));
  write("number", String(number ?? ""));
  write("ask", sentence("ask"));
  write("spoken", "");
  byId("ask").hidden = !mayAsk;
  byId("door").hidden = false;
  byId("picture").hidden = true;
}

export function hideDoor() {
  byId("door").hidden = true;
  byId("picture").hidden = false;
}
