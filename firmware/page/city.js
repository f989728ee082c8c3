// The map of the city, turned to a seat. Places on it are in per cent of its side.

/** @import { Offer, Played, Table } from "./protocol.js" */
import { CARS, CORNERS, GARAGES, STREETS, VIEWS } from "./built.js";
import { button, offersOf } from "./buttons.js";
import { h } from "./elements.js";
import { lightSign, seatSign } from "./signs.js";
import { plain, t } from "./words.js";

const MARGIN = 14;
const BLOCK = 24;
const KERB = 4.2; // where the garages stand
const CAR_GAP = 5;
const MAKING_WAY = 7; // for the button of the street

/** @typedef {number[]} Point */

/** @param {Table} table */
export function city(table) {
  const game = table.status.game;
  if (!game?.result.green) return null;
  const view = VIEWS[(table.viewpoint || table.seat || 1) - 1];
  const streets = offersOf(table, "move").filter((offer) => offer.name in STREETS);
  return h(
    "div.city",
    { id: "city", role: "group", "aria-label": plain(t("page.city")) },
    h("div.roads"),
    view.map((name) => crossing(table, name, crossingAt(view, name), game.result.green ?? [])),
    streets.map((offer) => street(table, offer, view)),
    h("div", { "aria-hidden": true }, cars(game, view, streets)),
  );
}

/** @param {string[]} view @param {string} name @returns {Point} */
function crossingAt(view, name) {
  const at = view.indexOf(name);
  return [at % 4, Math.floor(at / 4)].map((step) => MARGIN + BLOCK * step);
}

/** @param {string[]} view @param {string} name @returns {Point} */
function streetAt(view, name) {
  const [one, other] = STREETS[name].map((end) => crossingAt(view, end));
  return one.map((from, axis) => (from + other[axis]) / 2);
}

/** @param {string[]} view @param {string} street @returns {Point} */
function garageAt(view, street) {
  const outside = { [MARGIN]: KERB, [100 - MARGIN]: 100 - KERB };
  return streetAt(view, street).map((place) => outside[place] ?? place);
}

/** @param {Point} point */
const placed = ([x, y]) => ({ style: `left:${x}%;top:${y}%` });

/** @param {Table} table @param {string} name @param {Point} at @param {string[]} green */
function crossing(table, name, at, green) {
  if (CORNERS.includes(name)) return h("span.corner", placed(at), lightSign("green"));
  const colour = green.includes(name) ? "green" : "red";
  const offer = offersOf(table, "crossing").find((each) => each.name === name);
  const content = [lightSign(colour), name];
  const label = plain(t("page.crossing", { name, colour: t(`colour.${colour}`) }));
  const attributes = { ...placed(at), "aria-label": label };
  return offer
    ? button(table, offer, `crossing.is-${colour}`, content, attributes)
    : h(`span.crossing.is-${colour}`, { ...attributes, role: "img" }, content);
}

/** @param {Table} table @param {Offer} offer @param {string[]} view */
function street(table, offer, view) {
  const label = plain(offer.value ? [offer.label, offer.value] : offer.label);
  const content = [offer.name, offer.value && h("small", {}, plain(offer.value))];
  const attributes = { ...placed(streetAt(view, offer.name)), "aria-label": label };
  return button(table, offer, offer.value ? "street.nearer" : "street", content, attributes);
}

/** Each car, and a flag on its goal. The standing says the same in words.
 * @param {Played} game @param {string[]} view @param {Offer[]} offered */
function cars(game, view, offered) {
  const all = game.headers.cars.split(", ").map((words) => {
    const [colour, start] = words.split(" ");
    const seat = CARS.indexOf(colour) + 1;
    const goal = GARAGES[seat - 1].find((each) => each !== start) ?? start;
    return { colour, seat, start, goal, at: game.result.cars?.[colour].at };
  });
  return all.map((car) => {
    const { colour, seat, start, goal, at } = car;
    const flag = h(`span.goal.${colour}`, placed(garageAt(view, goal)), `⚑${seat}`);
    if (!at) return flag;
    let point = garageAt(view, at === "start" ? start : goal);
    if (at in STREETS) {
      // Cars that share a street stand abreast.
      const sharing = all.filter((other) => other.at === at);
      const aside = CAR_GAP * (sharing.indexOf(car) - (sharing.length - 1) / 2);
      const end = crossingAt(view, STREETS[at][0]);
      point = streetAt(view, at).map((place, axis) => place + (place === end[axis] ? aside : 0));
      if (offered.some(({ name }) => name === at)) point = point.map((place) => place - MAKING_WAY);
    }
    return [flag, h("span.car", { id: `car-${colour}`, ...placed(point) }, seatSign(seat))];
  });
}
