// A hand of chips.

/** @import { Table } from "./protocol.js" */
import { button, offersOf } from "./buttons.js";
import { h } from "./elements.js";
import { chipSign } from "./signs.js";
import { say } from "./words.js";

/** @param {Table} table */
export function hand(table) {
  const chips = offersOf(table, "chip").map((offer) =>
    button(table, offer, "chip", [chipSign(offer.name), h("span", {}, say(offer.label))]),
  );
  return chips.length > 0 && h("div.hand", { id: "hand" }, chips);
}
