// One seat's live updates. The connection mends itself, and says when it cannot be trusted.

/** @import {GameEvent, State} from "../types.js" */
import { Refusal } from "../api.js";

const PING_MS = 4000;
const SILENCE_MS = 5000;
const LONGEST_RETRY_MS = 4000;

/**
 * @typedef {object} Listener
 * @property {(state: State, event?: GameEvent) => void} update `event` is the move that led here
 * @property {(live: boolean) => void} connection
 * @property {(error: Refusal) => void} refused
 */

/**
 * @param {string} table
 * @param {string | null} token
 * @param {Listener} listener
 * @returns {() => void} stops listening
 */
export function listen(table, token, listener) {
  const address = `${location.origin.replace(/^http/, "ws")}/api/tables/${table}/live`;
  const stopped = new AbortController();
  /** @type {WebSocket} */
  let socket;
  /** @type {State} */
  let state;
  let failures = 0;
  // One timer waits for an answer, the other for the next attempt to connect.
  let deadline = 0;
  let retry = 0;

  function connect() {
    retry = 0;
    socket = new WebSocket(address);
    socket.onopen = () => socket.send(JSON.stringify({ token }));
    socket.onmessage = ({ data }) => receive(JSON.parse(data));
    socket.onclose = drop;
    deadline = setTimeout(drop, SILENCE_MS);
  }

  /** @param {any} message */
  function receive({ type, event, ...fields }) {
    clearTimeout(deadline);
    deadline = 0;
    if (type === "state") {
      failures = 0;
      state = fields;
      listener.connection(true);
      listener.update(state);
    } else if (type === "move") {
      const view = { ...state.view, ...fields.view, history: [...state.view.history, event] };
      state = { ...state, ...fields, view };
      listener.update(state, event);
    } else if (type === "error") {
      stop();
      listener.refused(new Refusal(fields, 400));
    }
  }

  function hangUp() {
    clearTimeout(deadline);
    clearTimeout(retry);
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }

  function drop() {
    hangUp();
    listener.connection(false);
    // The random part keeps a whole club from coming back in the same instant.
    const wait = Math.min(LONGEST_RETRY_MS, 250 * 2 ** failures++) * (0.5 + Math.random() / 2);
    retry = setTimeout(connect, wait);
  }

  /** A dead connection often looks open, so ask for a sign of life. */
  function ping() {
    if (socket.readyState !== WebSocket.OPEN || deadline) return;
    socket.send(JSON.stringify({ type: "ping" }));
    deadline = setTimeout(drop, SILENCE_MS);
  }

  function wake() {
    if (!retry) return ping();
    clearTimeout(retry);
    connect();
  }

  function stop() {
    hangUp();
    clearInterval(pinging);
    stopped.abort();
  }

  const pinging = setInterval(ping, PING_MS);
  addEventListener("online", wake, { signal: stopped.signal });
  document.addEventListener("visibilitychange", wake, { signal: stopped.signal });
  connect();
  return stop;
}
