// The page: it joins the box, shows its pictures, and sends taps back. It knows nothing of the game.

/** @import { Control, Message, Picture, Ticket } from "./wire.js" */

import { isDoubleTap } from "./double_tap.js";
import { Link } from "./link.js";
import { recall, remember } from "./memory.js";
import { browserLanguage, hideDoor, showDoor, tell, withdraw } from "./notices.js";
import { Painter } from "./painter.js";
import { byId, write } from "./parts.js";

const RESIZE_PAUSE = 100; // milliseconds

const painter = new Painter(tap);
const link = new Link({ greeting, receive, lost });
const fileInput = /** @type {HTMLInputElement} */ (byId("file"));

/** @type {Picture | null} */
let picture = null;
/** @type {Ticket | null} */
let ticket = null;
let resizing = 0;

function size() {
  return [document.body.clientWidth, document.body.clientHeight];
}

/** The key stands after the link's #, which a browser sends to no server. */
function start() {
  if (location.hash.length > 1) remember("key", location.hash.slice(1, 100));
  leave("connecting");
  link.open();
}

function greeting() {
  const key = recall("key");
  const choices = JSON.parse(recall("choices") ?? "{}");
  return key ? ["join", key, { ...choices, size: size() }] : ["ask"];
}

/** @type {typeof showDoor} */
function leave(reason, extras) {
  picture = ticket = null;
  painter.clear();
  showDoor(reason, extras);
}

/** @param {Message} message */
function receive([kind, details]) {
  switch (kind) {
    case "joined":
      ticket = details;
      painter.clear();
      withdraw();
      return upload();
    case "picture":
      return show(details);
    case "stale":
      return tell("stale");
    case "download":
      return download();
    case "waiting":
      return leave("waiting", { number: details });
    case "key":
      history.replaceState(null, "", `#${details}`);
      return start();
    case "away":
      leave(details, { mayAsk: details !== "full" });
      return details === "full" ? link.retryLater() : link.close();
  }
}

function lost() {
  ticket = null;
  if (!picture) return leave("connecting");
  byId("picture").inert = true;
  tell("outOfTouch", { lasting: true });
}

/** @param {Picture} latest */
function show(latest) {
  picture = latest;
  document.documentElement.lang = latest.language;
  remember("language", latest.language);
  remember("choices", JSON.stringify(latest.choices));
  hideDoor();
  byId("picture").inert = false;
  painter.paint(latest);
  write("spoken", latest.spoken);
}

/**
 * @param {Control} control
 * @param {MouseEvent} click
 */
function tap(control, click) {
  if (!picture || !ticket || isDoubleTap(control, click)) return;
  const [kind, box, name] = control;
  withdraw();
  if (kind === "file") fileInput.click();
  link.send(["tap", picture.number, name, box[0], box[1]]);
}

function download() {
  const anchor = document.createElement("a");
  Object.assign(anchor, { href: `/download/${ticket?.id}`, download: "" }).click();
}

/** Choosing a file can put the page to sleep, so the file waits until the phone has joined again. */
async function upload() {
  const file = fileInput.files?.[0];
  if (!file || !ticket) return;
  fileInput.value = "";
  if (file.size > ticket.uploadBytes) return tell("tooLarge");
  const answer = await fetch(`/upload/${ticket.id}`, { method: "POST", body: file }).catch(
    () => null,
  );
  if (!answer?.ok) tell("notSent");
}

byId("ask").onclick = () => {
  remember("key", "");
  history.replaceState(null, "", "/");
  start();
};
fileInput.onchange = upload;
addEventListener("hashchange", start);
addEventListener("resize", () => {
  clearTimeout(resizing);
  resizing = setTimeout(() => {
    if (picture) painter.paint(picture);
    if (ticket) link.send(["size", ...size()]);
  }, RESIZE_PAUSE);
});

document.documentElement.lang = recall("language") ?? browserLanguage ?? "en";
start();
