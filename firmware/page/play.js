// The screen of a seat: who sits where, what is asked, what can be tapped, and how things stand.

/** @import { Offer, State, Table } from "./protocol.js" */
import { CARS, STREETS } from "./built.js";
import { button, offersOf } from "./buttons.js";
import { city } from "./city.js";
import { h } from "./elements.js";
import { hand } from "./hand.js";
import { prompt } from "./prompt.js";
import { settings } from "./settings.js";
import { lightSign, seatSign } from "./signs.js";
import { plain, say, seatsNamed, t } from "./words.js";

// These stand apart from Confirm and Rematch, so that neither gets a tap that was meant for them.
const ASIDE = ["do.skip", "do.set-up", "do.count-down"];

/** @type {Offer} After an error the board offers nothing, and any key restarts it. */
const RESTART = {
  kind: "command",
  name: "ok",
  label: t("page.restart"),
  value: null,
  keys: [15],
  chosen: false,
};

/** @param {Table} table */
export function play(table) {
  const { status } = table;
  const map = city(table);
  const chips = hand(table);
  const isOpenEnded = ["over", "counter", "self-test"].includes(status.phase);
  const holds = offersOf(table, "hold").filter(({ name }) => isOpenEnded || name === "go");
  const told = standing(table);
  return [
    players(table),
    prompt(table),
    status.game && !map && told,
    holds.length > 0 &&
      h(
        "div.row.holds",
        { id: "holds" },
        holds.map((offer) => button(table, offer)),
      ),
    h("div.stage", { id: "stage" }, settings(table), map, chips),
    (map || !status.game) && told,
    dock(table),
  ];
}

/** @param {State} state */
export function players({ status, seat, isPassedRound }) {
  if (!status.game) return null;
  const items = status.seats.map(({ who, facts }, index) => {
    const at = index + 1;
    // Four names fit side by side only as colours, which in a duel would be taken for chips.
    const person = status.game?.result.green ? t(`colour.${CARS[index]}`) : seatsNamed(at);
    const other = who === "person" ? person : t(`who.${who}`);
    const name = at === seat && !isPassedRound ? t("page.you") : other;
    return (
      who !== "nobody" &&
      h(
        status.awaited.includes(at) ? "li.due" : "li",
        {},
        h("b", {}, seatSign(at), say(name)),
        facts.map((fact) => h("small", {}, say(fact))),
      )
    );
  });
  return h("ul.players", { id: "players", "aria-label": plain(t("page.seats")) }, items);
}

/** @param {State} state */
export function standing({ status }) {
  if (status.phase === "counter") return null;
  // Where the cars are is on the map too, so it comes last.
  const told = [...status.standing].sort((one, other) => +("goal" in one) - +("goal" in other));
  const lines = [...told, ...(status.game ? [] : status.rules)].map((phrase) =>
    h(phrase.id === "duel.score" ? "p.score" : "p", {}, say(phrase)),
  );
  return h("div.standing", { id: "standing" }, lines);
}

/** The buttons under the thumb. @param {Table} table */
function dock(table) {
  const votes = offersOf(table, "vote").map((offer) =>
    button(table, offer, "vote", [lightSign(offer.name), say(offer.label)]),
  );
  const moves = offersOf(table, "move")
    .filter((offer) => !(offer.name in STREETS))
    .map((offer) => button(table, offer, offer.value ? "nearer" : ""));
  const commands = offersOf(table, "command")
    .filter((offer) => !offer.seat)
    .map((offer) => button(table, offer, isAside(offer) ? "aside" : "onward"));
  if (table.status.phase === "error") commands.push(button(table, RESTART, "onward"));
  const choices = [...votes, ...moves];
  return h(
    "div.dock",
    { id: "dock" },
    choices.length > 0 && h("div.row", { id: "choices" }, choices),
    commands.length > 0 && h("div.commands", { id: "commands" }, commands),
  );
}

/** @param {Offer} offer */
const isAside = (offer) => offer.name === "back" || ASIDE.includes(offer.label.id);
