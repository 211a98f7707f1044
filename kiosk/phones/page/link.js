// The WebSocket to the box. It comes back by itself, and keeps nothing to send later.

/** @import { Message } from "./wire.js" */

// In milliseconds. The box sends a beat every second.
const SILENCE = 5000;
const FIRST_PAUSE = 250;
const LONGEST_PAUSE = 3000;

export class Link {
  /** @type {WebSocket | null} */
  #socket = null;
  #timer = 0;
  #pause = FIRST_PAUSE;
  #wanted = false;
  #page;

  /**
   * @param {object} page
   * @param {() => unknown[]} page.greeting The first message on each new connection.
   * @param {(message: Message) => void} page.receive
   * @param {() => void} page.lost
   */
  constructor(page) {
    this.#page = page;
    const retry = () => {
      if (this.#wanted && !this.#socket && !document.hidden) this.open();
    };
    document.addEventListener("visibilitychange", retry);
    addEventListener("online", retry);
    addEventListener("offline", () => {
      if (this.#socket) this.#lose();
    });
  }

  open() {
    this.close();
    this.#wanted = true;
    const socket = new WebSocket(`ws://${location.host}/socket`);
    socket.onopen = () => this.send(this.#page.greeting());
    socket.onclose = () => this.#lose();
    socket.onmessage = ({ data }) => {
      this.#expectMore();
      if (data === "") {
        this.#pause = FIRST_PAUSE;
        socket.send("");
      } else {
        this.#page.receive(JSON.parse(data));
      }
    };
    this.#socket = socket;
    this.#expectMore();
  }

  close() {
    clearTimeout(this.#timer);
    this.#wanted = false;
    if (this.#socket) {
      this.#socket.onopen = this.#socket.onclose = this.#socket.onmessage = null;
      this.#socket.close();
      this.#socket = null;
    }
  }

  /** Closes, and opens again after a pause that grows. */
  retryLater() {
    this.close();
    this.#wanted = true;
    this.#timer = setTimeout(() => this.open(), this.#pause);
    this.#pause = Math.min(2 * this.#pause, LONGEST_PAUSE);
  }

  /** @param {unknown[]} message It is dropped if there is no connection now. */
  send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  #expectMore() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#lose(), SILENCE);
  }

  #lose() {
    this.retryLater();
    this.#page.lost();
  }
}
