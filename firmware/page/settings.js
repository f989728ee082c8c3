// The menu's pages: choices, settings that a tap steps through, and the line-up.

/** @import { Offer, Table } from "./protocol.js" */
import { button, isStepped, offersOf } from "./buttons.js";
import { h } from "./elements.js";
import { seatSign } from "./signs.js";
import { plain, say, seatsNamed, t } from "./words.js";

/** @param {Table} table */
export function settings(table) {
  if (table.status.phase === "seats") return lineUp(table);
  const all = offersOf(table, "setting");
  const choices = all.filter((offer) => !isStepped(offer));
  const buttons = [
    ...choices.map((offer) => button(table, offer, "choice")),
    ...all.filter(isStepped).map((offer) => stepper(table, offer, offer.label.id)),
  ];
  return buttons.length > 0 && h("div.settings", { id: "settings" }, buttons);
}

/** @param {Table} table @param {Offer} offer @param {string} name The id of its name. */
function stepper(table, offer, name) {
  const value = plain(offer.value ?? "");
  const content = [h("small", {}, say(t(name))), h("b", {}, value)];
  return button(table, offer, "stepper", content, {
    "aria-label": `${plain(offer.label)}: ${value}`,
  });
}

/** A row for each seat, with what can be set for it. @param {Table} table */
function lineUp(table) {
  const rows = table.status.seats.map(({ who, facts }, index) => {
    const seat = index + 1;
    const isOwn = seat === table.seat && !table.offers.some((offer) => offer.seat);
    const buttons = table.offers
      .filter((offer) => (offer.seat ?? offer.label.seat) === seat)
      .map((offer) =>
        isStepped(offer)
          ? stepper(table, offer, offer.label.id.replace("seats.", "option."))
          : button(table, offer),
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
