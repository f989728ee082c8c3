// The menu's pages: choices, settings that a tap steps through, and the line-up.

/** @param {Model} model */
function settingsList(model) {
  if (model.status.phase === "seats") return lineUp(model);
  const all = offersOf(model, "setting");
  const choices = all.filter((offer) => !isStepped(offer));
  const buttons = [
    ...choices.map((offer) => button(model, offer, "choice")),
    ...all.filter(isStepped).map((offer) => stepper(model, offer, offer.label.id)),
  ];
  return buttons.length > 0 && h("div.settings", { id: "settings" }, buttons);
}

/** @param {Model} model @param {Offer} offer @param {string} name The id of its name. */
function stepper(model, offer, name) {
  const value = plainText(offer.value ?? "");
  const content = [h("small", {}, say(t(name))), h("b", {}, value)];
  return button(model, offer, "stepper", content, {
    "aria-label": `${plainText(offer.label)}: ${value}`,
  });
}

/** A row for each seat, with what can be set for it. @param {Model} model */
function lineUp(model) {
  const rows = model.status.seats.map(({ who, facts }, index) => {
    const seat = index + 1;
    const isOwn = seat === model.seat && !model.offers.some((offer) => offer.seat);
    const buttons = model.offers
      .filter((offer) => (offer.seat ?? offer.label.seat) === seat)
      .map((offer) =>
        isStepped(offer)
          ? stepper(model, offer, offer.label.id.replace("seats.", "option."))
          : button(model, offer),
      );
    const name = say(isOwn ? t("page.you") : seatsNamed(seat));
    return h(
      who === "nobody" ? "li" : "li.taken",
      { id: `row-${seat}` },
      seatSign(seat),
      h("p", {}, h("b", {}, name), h("small", {}, say(facts[0] ?? ""))),
      h("div", {}, buttons),
    );
  });
  return h("ul.line-up", { id: "line-up" }, rows);
}
