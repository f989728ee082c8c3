// The WebSocket to the board. It comes back by itself after a sleep, or a restart of the board.

import { keep, recall } from "./storage.js";

const PULSE_MS = 2000;
const MOST_SILENT_PULSES = 3; // a locked phone's socket can die without a word
const RETRY_MS = 1000;
const RETRY_WHEN_FULL_MS = 5000;

/**
 * Returns the function that sends a message. Without a connection it is dropped, since the board
 * may have moved on by the time that there is one.
 * @param {(message: Record<string, unknown>) => void} onMessage
 * @param {(isFull: boolean) => void} onLoss
 */
export function connect(onMessage, onLoss) {
  let token = recall("token");
  let silentPulses = 0;
  let socket = open();

  function open() {
    let isFull = false;
    const opened = new WebSocket(`ws://${location.host}/ws`);
    opened.onopen = () => send({ token: recall("token") || token });
    opened.onclose = () => drop(isFull);
    opened.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      silentPulses = 0;
      isFull ||= Boolean(message.full);
      if (message.token) {
        token = message.token;
        keep("token", token);
      }
      onMessage(message);
    };
    return opened;
  }

  function drop(isFull = false) {
    if (!socket.onclose) return;
    socket.onopen = socket.onclose = socket.onmessage = null;
    socket.close();
    onLoss(isFull);
    const reopen = () => {
      silentPulses = 0;
      socket = open();
    };
    setTimeout(reopen, isFull ? RETRY_WHEN_FULL_MS : RETRY_MS);
  }

  /** @param {object} message */
  function send(message) {
    if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
  }

  setInterval(() => (++silentPulses > MOST_SILENT_PULSES ? drop() : send({})), PULSE_MS);
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) return;
    // Whoever has just unlocked their phone should not have to wait out the whole silence.
    silentPulses = MOST_SILENT_PULSES - 1;
    send({});
  });
  return send;
}
