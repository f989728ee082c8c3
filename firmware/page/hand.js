// A hand of chips.

/** @import { Model } from "./protocol.js" */
import { button, offersOf } from "./buttons.js";
import { h } from "./elements.js";
import { chipSign } from "./signs.js";
import { say } from "./words.js";

/** @param {Model} model */
export function chipHand(model) {
  const chips = offersOf(model, "chip").map((offer) =>
    button(model, offer, "chip", [chipSign(offer.name), h("span", {}, say(offer.label))]),
  );
  return chips.length > 0 && h("div.hand", { id: "hand" }, chips);
}
