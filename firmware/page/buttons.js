// An offer of the board as a button.

/** @import { Children } from "./elements.js" */
/** @import { Offer, Model } from "./protocol.js" */
import { h } from "./elements.js";
import { say } from "./words.js";

/** @param {Model} model @param {Offer["kind"]} kind */
export const offersOf = (model, kind) => model.offers.filter((offer) => offer.kind === kind);

/**
 * @param {Model} model @param {Offer} offer @param {string} classes
 * @param {Children} content @param {Record<string, string>} attributes
 */
export function button(model, offer, classes = "", content = say(offer.label), attributes = {}) {
  const isChoice = !["command", "hold"].includes(offer.kind) && !isStepped(offer);
  const what = isChoice ? `${offer.kind}-${offer.name}` : offer.label.id;
  const seat = offer.seat ?? offer.label.seat;
  return h(
    `button.${classes}`,
    {
      id: seat ? `${what}-${seat}` : what,
      disabled: !offer.keys.length,
      "aria-pressed": isChoice ? offer.chosen : undefined,
      onclick: () => model.tap(offer),
      ...attributes,
    },
    content,
  );
}

/** Whether each tap steps it to its next value. @param {Offer} offer */
export const isStepped = (offer) => offer.kind === "setting" && offer.value !== null;
