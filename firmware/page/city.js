// The map of the city, turned to a seat. Places on it are in per cent of its side.

const MARGIN = 14;
const BLOCK = 24;
const KERB = 4.2; // from the map's edge to the garages
const CAR_GAP = 5;
const BUTTON_GAP = 7; // a car moves this far aside when its street has a button

/** @typedef {number[]} Point */

/** @param {Model} model */
function cityMap(model) {
  const game = model.status.game;
  if (!game?.result.green) return null;
  const view = VIEWS[(model.viewpoint || model.seat || 1) - 1];
  const streets = offersOf(model, "move").filter((offer) => offer.name in STREETS);
  return h(
    "div.city",
    { id: "city", role: "group", "aria-label": plainText(t("page.city")) },
    h("div.roads"),
    view.map((name) => crossing(model, name, crossingAt(view, name), game.result.green ?? [])),
    streets.map((offer) => street(model, offer, view)),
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
const position = ([x, y]) => ({ style: `left:${x}%;top:${y}%` });

/** @param {Model} model @param {string} name @param {Point} at @param {string[]} green */
function crossing(model, name, at, green) {
  if (CORNERS.includes(name)) return h("span.corner", position(at), lightSign("green"));
  const colour = green.includes(name) ? "green" : "red";
  const offer = offersOf(model, "crossing").find((each) => each.name === name);
  const content = [lightSign(colour), name];
  const label = plainText(t("page.crossing", { name, colour: t(`colour.${colour}`) }));
  const attributes = { ...position(at), "aria-label": label };
  return offer
    ? button(model, offer, `crossing.is-${colour}`, content, attributes)
    : h(`span.crossing.is-${colour}`, { ...attributes, role: "img" }, content);
}

/** @param {Model} model @param {Offer} offer @param {string[]} view */
function street(model, offer, view) {
  const label = plainText(offer.value ? [offer.label, offer.value] : offer.label);
  const content = [offer.name, offer.value && h("small", {}, plainText(offer.value))];
  const attributes = { ...position(streetAt(view, offer.name)), "aria-label": label };
  return button(model, offer, offer.value ? "street.nearer" : "street", content, attributes);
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
    const flag = h(`span.goal.${colour}`, position(garageAt(view, goal)), `⚑${seat}`);
    if (!at) return flag;
    let point = garageAt(view, at === "start" ? start : goal);
    if (at in STREETS) {
      // Cars that share a street stand abreast.
      const sharing = all.filter((other) => other.at === at);
      const aside = CAR_GAP * (sharing.indexOf(car) - (sharing.length - 1) / 2);
      const end = crossingAt(view, STREETS[at][0]);
      point = streetAt(view, at).map((place, axis) => place + (place === end[axis] ? aside : 0));
      if (offered.some(({ name }) => name === at)) point = point.map((place) => place - BUTTON_GAP);
    }
    return [flag, h("span.car", { id: `car-${colour}`, ...position(point) }, seatSign(seat))];
  });
}
