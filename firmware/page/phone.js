// The page that a board serves: a pad at the end of a WebSocket.

/** @import { State } from "./protocol.js" */
import { connect } from "./connection.js";
import { deed } from "./leaves.js";
import { Pad } from "./pad.js";
import { seating } from "./seating.js";
import { t } from "./words.js";

/** @type {Partial<State>} What this connection has told. */
let told = {};

let tapped = ""; // the id of the last offer

const pad = new Pad(/** @type {HTMLElement} */ (document.querySelector("main")), {
  tap: (offer) => {
    tapped = offer.label.id;
    send({ keys: offer.keys, screen: pad.state?.screen });
  },
  instead: (table) => !table.seat && seating(table, send),
  extras: (close) =>
    pad.state?.holders.map((holder, index) => {
      const seat = index + 1;
      const free = () => {
        send({ free: seat });
        close();
      };
      if (seat === pad.state?.seat) return deed(t("page.leave-seat"), free);
      return holder === "away" && deed(t("page.free-seat", { seat }), free);
    }),
});

const send = connect(
  (message) => {
    if (!Object.keys(message).length) return;
    told = { ...told, ...message };
    if (message.refused && tapped) {
      // Whoever is late to skip has got what they wanted.
      if (tapped !== "do.skip") pad.remark(t("page.too-late"));
      tapped = "";
    }
    if (told.status && told.offers) pad.show(/** @type {State} */ (told));
  },
  (isFull) => {
    told = {};
    pad.show(pad.state, isFull ? t("page.full") : t("page.connecting"));
  },
);
pad.show(null, t("page.connecting"));
