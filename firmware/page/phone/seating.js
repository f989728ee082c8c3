// The first screen of a phone: the table from above, with a seat to take at each side.

const HOLDERS = {
  free: t("fact.free"),
  pad: t("page.beside-pad"),
  phone: t("page.taken"),
  away: t("page.take-over"),
};

/** @param {Model} model @param {(message: object) => void} send */
function seatChooser(model, send) {
  const { holders, status } = model;
  const seats = holders.map((holder, index) => {
    const seat = index + 1;
    const { who } = status.seats[index];
    const hasBot = who !== "nobody" && who !== "person" && holder !== "phone";
    const take = () => {
      if (holder === "away") send({ free: seat });
      send({ take: seat });
    };
    return h(
      `button.side-${seat}`,
      { id: `seat-${seat}`, disabled: holder === "phone", onclick: take },
      h("b", {}, seatSign(seat), say(seatsNamed(seat))),
      h("small", {}, say(hasBot ? t(`who.${who}`) : HOLDERS[holder])),
    );
  });
  return [
    h(
      "div.prompt.due",
      { id: "prompt", role: "status" },
      h("h2", { tabindex: "-1" }, say(t("page.where"))),
      h("p", {}, say(t("page.find-seat"))),
    ),
    h("div.stage", { id: "stage" }, h("div.table", { id: "table" }, seats)),
    status.game && [players(model), standing(model)],
  ];
}
