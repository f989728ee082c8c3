// The WebSocket to the board. It comes back by itself after a sleep, or a restart of the board.

const HEARTBEAT_MS = 2000;
const MOST_MISSED_BEATS = 3; // a locked phone's socket can die without a close event
const RETRY_MS = 1000;
const RETRY_WHEN_FULL_MS = 5000;

/**
 * Returns the function that sends a message. Without a connection it is dropped, since the board
 * may have moved on by the time that there is one.
 * @param {(message: Record<string, unknown>) => void} onMessage
 * @param {(isFull: boolean) => void} onLoss
 */
function connect(onMessage, onLoss) {
  let token = loadStored("token");
  let missedBeats = 0;
  let socket = open();

  function open() {
    let isFull = false;
    const opened = new WebSocket(`ws://${location.host}/ws`);
    opened.onopen = () => send({ token: loadStored("token") || token });
    opened.onclose = () => drop(isFull);
    opened.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      missedBeats = 0;
      isFull ||= Boolean(message.full);
      if (message.token) {
        token = message.token;
        store("token", token);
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
      missedBeats = 0;
      socket = open();
    };
    setTimeout(reopen, isFull ? RETRY_WHEN_FULL_MS : RETRY_MS);
  }

  /** @param {object} message */
  function send(message) {
    if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
  }

  setInterval(() => (++missedBeats > MOST_MISSED_BEATS ? drop() : send({})), HEARTBEAT_MS);
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) return;
    // Test the connection at once, so that a phone that was just unlocked reconnects soon.
    missedBeats = MOST_MISSED_BEATS - 1;
    send({});
  });
  return send;
}
