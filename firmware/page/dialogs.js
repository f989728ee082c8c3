// The two dialogs that open over any screen: the rules, and all that is seldom needed.

/** The standard rules of the game at hand, or of all, and where this one differs.
 * @param {Model} model */
function rulesDialog({ status }) {
  const named = status.game?.name ?? GAMES[status.mode];
  const games = named && status.phase !== "menu" ? [named] : new Set(Object.values(GAMES));
  return [
    status.rules.length > 0 &&
      h(
        "section.differences",
        {},
        h("h2", {}, say(t("page.in-this-game"))),
        status.rules.map((rule) => h("p", {}, say(rule))),
      ),
    [...games].map((game) => [
      h("h2", {}, say(t(`mode.${game}`))),
      h("p", {}, say(t(`about.${game}`))),
      h("p.lines", {}, say(t(`page.rules.${game}`))),
    ]),
  ];
}

/** @param {Model} model @param {Child} extraButtons @param {() => void} close */
function moreDialog(model, extraButtons, close) {
  const languages = Object.keys(LANGUAGES).map((code) => {
    const tag = code.replace("_", "-");
    const choose = () => {
      setLanguage(code);
      close();
    };
    return h(
      "button",
      { id: `language-${tag}`, lang: tag, "aria-pressed": code === language(), onclick: choose },
      new Intl.DisplayNames([tag], { type: "language" }).of(tag),
    );
  });
  return [
    offersOf(model, "hold").map((offer) => button(model, offer)),
    extraButtons,
    h("div.row", {}, languages),
  ];
}
