// A hand of chips.

/** @param {Model} model */
function chipHand(model) {
  const chips = offersOf(model, "chip").map((offer) =>
    button(model, offer, "chip", [chipSign(offer.name), h("span", {}, say(offer.label))]),
  );
  return chips.length > 0 && h("div.hand", { id: "hand" }, chips);
}
